#include "input/search/enumerate.hpp"

#include "input/search/odometer.hpp"

namespace judge::input {

Enumerator::Enumerator(const Description& description, std::size_t patience)
    : odometer_(std::make_unique<search::Odometer>(description, patience)) {}
Enumerator::Enumerator(Enumerator&&) noexcept = default;
Enumerator::~Enumerator() = default;

std::optional<Enumerated> Enumerator::next() { return odometer_->next(); }
bool Enumerator::complete() const { return odometer_->complete(); }
std::size_t Enumerator::finished_weight() const { return odometer_->finished_weight(); }
std::vector<Thinned> Enumerator::thinned() const { return odometer_->thinned(); }

}  // namespace judge::input
