#include "input/search/enumerate.hpp"

#include "input/search/enumeration.hpp"

namespace judge::input {

Enumerator::Enumerator(const Description& description, std::size_t patience)
    : enumeration_(std::make_unique<search::Enumeration>(description, patience)) {}
Enumerator::Enumerator(Enumerator&&) noexcept = default;
Enumerator::~Enumerator() = default;

std::optional<Enumerated> Enumerator::next() { return enumeration_->next(); }
bool Enumerator::complete() const { return enumeration_->complete(); }
std::size_t Enumerator::finished_weight() const { return enumeration_->finished_weight(); }
std::vector<Thinned> Enumerator::thinned() const { return enumeration_->thinned(); }

}  // namespace judge::input
