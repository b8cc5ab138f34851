#pragma once

#include "formats/polygon/xml.hpp"
#include "problem/problem.hpp"

namespace judge::formats::polygon {

/// Gives the problem the limits, cases, groups and points of a <testset>.
void read_testset(const ProblemXml& xml, pugi::xml_node testset, Problem& problem);

}  // namespace judge::formats::polygon
