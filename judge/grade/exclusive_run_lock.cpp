#include "grade/exclusive_run_lock.hpp"

namespace judge::grade {

Turnstile::Turn::Turn(Turnstile& turnstile, Company company) : turnstile_(turnstile), company_(company) {
  std::unique_lock lock(turnstile.mutex_);
  if (company == Company::none) {
    ++turnstile.wanting_solitude_;
    turnstile.freed_.wait(lock, [&] { return turnstile.inside_ == 0; });
  } else {
    turnstile.freed_.wait(lock, [&] { return turnstile.wanting_solitude_ == 0; });
  }
  began_in_company_ = turnstile.inside_++ > 0;
  number_ = ++turnstile.admitted_;
}

Turnstile::Turn::~Turn() {
  const std::lock_guard lock(turnstile_.mutex_);
  if (company_ == Company::none) --turnstile_.wanting_solitude_;
  if (--turnstile_.inside_ == 0) turnstile_.freed_.notify_all();
}

bool Turnstile::Turn::was_shared() const {
  const std::lock_guard lock(turnstile_.mutex_);
  return began_in_company_ || turnstile_.admitted_ != number_;
}

}  // namespace judge::grade
