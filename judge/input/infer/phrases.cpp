// The phrases that statements are made of. To teach the reader a new one, add a row, and a line to
// phrases_test.cpp.
#include "input/infer/phrases.hpp"

namespace judge::input::infer {
namespace {

using enum Effect;

// clang-format off
constexpr WordGroup groups[] = {
    {"<be>", "is|are|be"},
    {"<the>", "the|a|an|each|every|any|all|all_the|these|this|both|given|the_given|each_of_the"},
    {"<not>", "not|never|doesn't|don't|won't|cannot|can't|isn't|no|does_not|do_not|will_not"},
    {"<text>", "string|strings|word|words"},
    {"<list>", "array|arrays|sequence|sequences|list|permutation"},
    {"<letters>", "letter|letters|character|characters|alphabet|alphabets|symbols"},
    {"<english>", "english|latin|alphabet|alphabetic"},
    {"<lower>", "lowercase|lower_case|small|lower"},
    {"<upper>", "uppercase|upper_case|capital|upper|large|big"},
    {"<consists>", "consist|consists|consisting|composed|contain|contains|containing|made|made_up|comprised"},
    {"<vertex>", "vertex|vertices|node|nodes|city|cities|town|towns|island|islands|junction|junctions|intersection|intersections|room|rooms"},
    {"<edge>", "edge|edges|road|roads|bridge|bridges|connection|connections|flight|flights|highway|highways|street|streets"},
    {"<pairs>", "pair|pairs|point|points|cells|positions|segments|coordinates|tuples|triples|squares|locations"},
    {"<tests>", "test_cases|test_case|testcases|tests|cases|queries|sets_of_input_data|test_sets|input_data_sets"},
    {"<loops>", "self_loops|self_loop|loops|loop|self_edges"},
    {"<repeats>", "multiple|multi|parallel|repeated|duplicate|duplicated|double"},
};

constexpr Phrase table[] = {
    // Subjects
    {"length|lengths|size|sizes of <the>? <text>|<list>? {names}", subject, "len(A)"},
    {"length|lengths|size of <the>? <text>", subject, "len(X)"},
    {"length|lengths", subject, "len(X)"},
    {"sum|total of all? the? values|elements? of? {term}", subject, "sum(A)"},
    {"sum_of_lengths|sum_of_the_lengths|total_length of <the>? <text>? {names}", subject, "sum(len(A))"},
    {"sum_of_lengths|sum_of_the_lengths|total_length of? <the>? <text>?", subject, "sum(len(X))"},
    {"absolute value|values of {names}", subject, "abs(A)"},
    {"number of <the>? nodes in|of <the>? linked|binary? tree|trees|list|lists", subject, "len(Node.val)"},
    {"<pairs> of? {names}", subject, "A"},
    {"<pairs>", rows},
    {"over|overall|across|for|in|among all? the? <tests> in_a_single_input|in_one_input|in_a_test|in_each_input? file?", all_tests},
    {"for|in|within a_single|each|one input|test file?", all_tests},
    {"for|in <the>? query|queries|operation|operations of? the? type {term}", form},
    {"for|in <the>? type -? {term} query|queries|operation|operations", form},
    {"for|in <the>? query|queries|operation of|in the first type|kind|format", form, "1"},
    {"for|in <the>? query|queries|operation of|in the second type|kind|format", form, "2"},
    {"for|in <the>? query|queries|operation of|in the third type|kind|format", form, "3"},

    // Bounds
    {"of|has|have|with a? length|size of? exactly? {range}", holds, "A <= len(X) <= B"},
    {"of|has|have|with a length|size of exactly? {term}", holds, "len(X) = A"},
    {"of|has|have|with the? same|equal? length|size exactly? {term}", holds, "len(X) = A"},
    {"of exactly? {term} <letters>|digits", holds, "len(X) = A"},
    {"at_most|no_more_than|not_more_than|up_to {term} <letters>", holds, "len(X) <= A"},
    {"{range} <letters> long?", holds, "A <= len(X) <= B"},
    {"length - {term}", holds, "len(X) = A"},
    {"of|has|have the? same|equal length|lengths|size", holds, "len(X) = len(Y)"},
    {"<be> equal|the_same", holds, "X = Y"},
    {"non_empty|nonempty|not_empty", holds, "len(X) >= 1"},
    {"<be>? in|within? the? inclusive? range? of? {range}", holds, "A <= X <= B"},
    {"at_most|up_to|<=|less_than_or_equal_to|not_exceeding {term}", holds, "X <= A"},
    {"<not> be? exceed|exceeds|greater_than|more_than|larger_than|longer_than|bigger_than {term}", holds, "X <= A"},
    {"<not> exceed|exceeding {term} in|by absolute value", holds, "abs(X) <= A"},
    {"less_than|smaller_than|< {term}", holds, "X < A"},
    {"at_least|>=|greater_than_or_equal_to|not_less_than|no_less_than {term}", holds, "X >= A"},
    {"greater_than|larger_than|> {term}", holds, "X > A"},
    {"positive|natural", holds, "X >= 1"},
    {"non_negative|nonnegative", holds, "X >= 0"},
    {"non_zero|nonzero", holds, "X != 0"},
    {"even length", holds, "len(X) % 2 = 0"},
    {"odd length", holds, "len(X) % 2 = 1"},
    {"even", holds, "X % 2 = 0"},
    {"odd", holds, "X % 2 = 1"},
    {"multiple_of|multiples_of|divisible_by {term}", holds, "X % A = 0"},
    {"<be> either|one_of|equal_to|in? the? <letters>? {choices}", choices},
    {"in|either {choices}", choices},
    {"<be>|equals exactly|equal_to? {term}", equals, "X = A"},
    {"at_most|no_more_than|up_to {term} digits|decimal_places|decimals after_the_decimal_point|after_decimal_point?", decimals, "A"},

    // Lists
    {"pairwise|mutually? distinct|different|unique from_each_other?", trait, "distinct"},
    {"no duplicates|duplicate_values|duplicate_elements", trait, "distinct"},
    {"no two ~ <be>? exactly? the_same|equal|coincide|identical", trait, "distinct"},
    {"permutation|permutations|rearrangement", trait, "permutation"},
    {"sorted? in? a? strictly increasing|ascending order?", trait, "strictly sorted"},
    {"sorted? in? a? strictly decreasing|descending order?", trait, "strictly descending"},
    {"sorted? in? a|the? non_decreasing|nondecreasing|non_descending|ascending order?", trait, "sorted"},
    {"sorted? in? a|the? non_increasing|nonincreasing|non_ascending|descending order?", trait, "descending"},
    {"sorted? in the? increasing order", trait, "strictly sorted"},
    {"sorted", trait, "sorted"},
    {"prime|primes", trait, "prime"},
    {"regular|balanced|correct|valid bracket|parentheses|parenthesis sequence|string", trait, "balanced"},

    // Graphs
    {"valid|correct? undirected|rooted? tree", graph, "tree"},
    {"valid trees", graph, "tree"},
    {"exactly_one|a_unique simple? path|way between any|every|each two|pair_of ~ <vertex>|them", graph, "tree"},
    {"valid? binary search tree", graph, "binary search tree"},
    {"simple", graph, "simple"},
    {"directed", graph, "directed"},
    {"dag|directed_acyclic", graph, "dag"},
    {"<be> guaranteed_to_be? connected", graph, "connected"},
    {"any|every two|pair_of ~ <be> connected through|via|by_a_path|by_some ...", graph, "connected"},
    {"<be>|exists a path|route|way between any|every|each two|pair_of ~ <vertex>|them", graph, "connected"},
    {"connected undirected|simple|weighted* graph", graph, "connected"},
    {"and connected", graph, "connected"},
    {"possible_to|can|one_can get|go|travel|reach|move|walk ~ any|every|each ~ any|every|each ~ other? <vertex>|other|one ...", graph, "connected"},
    {"every|each|any <vertex> can_be_reached|is_reachable from every|any ...", graph, "connected"},
    {"<not>|without|neither contain|have? any? <loops> and|or|nor no? <repeats> <edge>", graph, "simple"},
    {"<not>|without|neither contain|have? any? <repeats> <edge> and|or|nor no? <loops>", graph, "simple"},
    {"<not>|without contain|have? any? <repeats> <edge>", graph, "simple"},
    {"at_most|no_more_than|not_more_than one <edge> between ~ <vertex>|them", graph, "simple"},
    {"<not>|without contain|have? any? <loops>", graph, "no loops"},
    {"no <edge> connects ~ itself", graph, "no loops"},
    {"<edge>|unordered_pairs in_the_input? will? <be> pairwise? distinct|different|unique", graph, "simple"},
    {"each|every|any pair|two ~ connected by at_most|no_more_than one <edge>", graph, "simple"},
    {"between|for each|every|any pair|two ~ at_most|no_more_than one <edge> connecting_them|between_them?", graph, "simple"},
    {"unordered pair ~ at most once", graph, "simple"},
    {"<edge> appears|occurs at most once", graph, "simple"},
    {"<edge> connects two distinct|different <vertex>", graph, "no loops"},

    // Text
    {"<english>? <lower> and|or <upper> <english>* <letters>", characters, "a-zA-Z"},
    {"<english>? <upper> and|or <lower> <english>* <letters>", characters, "a-zA-Z"},
    {"<english>? <lower> <english>* <letters>", characters, "a-z"},
    {"<english>? <upper> <english>* <letters>", characters, "A-Z"},
    {"<english>? <lower>|<upper> <english>* <letters> (|:|from|between? {choices} )?", choices},
    {"<english> <letters>", characters, "a-zA-Z"},
    {"decimal? digit|digits", characters, "0-9"},
    {"digit|digits from|between? (? {choices} )?", choices},
    {"<be> a digit|character from|between {choices}", choices},
    {"binary|bit <text>|<list>|matrix|grid", characters, "01"},
    {"zeros|zeroes|0_s and|or ones|1_s", characters, "01"},
    {"and|or|,_and spaces|space", characters, " "},
    {"<consists> only|solely? of? only? the? <letters>|digits? from? :? {choices}", choices},
    {"<letters> from|:|is_between|are_between? {choices}", choices},
    {"exactly|only one {choices}", once},
    {"{choices} appears|occurs|appear|occur exactly once in? {names}?", once},
    {"<consists> of? exactly? {term} <letters> :? {choices}", choices},
    {"and|or|,|,_and the? <letters>? {choices}", choices},
    {"<text>", text},

    // What forbids nothing
    {"<not> necessarily|guaranteed ..."},
    {"may|might|can|could not? be|contain|have? the_same|equal|multiple|repeated|duplicates|duplicate|several|loops|self|empty|disconnected|simple|connected|leading ..."},
    {"may|might|can|could coincide|repeat|intersect|overlap|share|occur|appear ..."},
    {"it is possible that ..."},
    {"<be> not bounded|limited"},
    {"<be> connected by|with|to|via"},
    {"number of distinct|different|unique|positive|even|odd"},
    {"in any|arbitrary|an_arbitrary|a_arbitrary|no_particular|some|the|this|that|the_same|the_following order"},
    {"separated by|with a|single|one* space|spaces"},
    {"without|no|not_have|not_contain any? leading zeros|zeroes"},
    {"without|no|not_have|not_contain any? leading_or_trailing|trailing_or_leading spaces"},
    {"without spaces|quotes|the_quotes"},
    {"multiple|several|one_or_more independent? <tests>"},
    {"%_lld|%_i64d|cin|specifier|specificator ..."},
    {"numbered|indexed|labeled ~ {range}"},
    {"where? {term} <be>|denotes|represents the length of <the>? <text>? {term}"},
    {"<edge> <be> undirected|bidirectional|two_way|one_way|directed <edge>?"},
    {"integer|integers|real|following|constraint|constraints|as_follows"},

    // Filler
    {"it <be> also? guaranteed|given ,? that?", filler},
    {"it's also? guaranteed ,? that?", filler},
    {"you can|may assume that?", filler},
    {"input|inputs|test_cases|testcases <be>|will_be generated such|so that", filler},
    {"such_that|satisfying|satisfies|satisfy|holds|hold|in_addition|additionally|also|moreover|here|note_that|that_is|then", filler},
    {"<the>|<be>|<list>|<consists>|<letters>|<english>|and|of|in|for|with|its|their|whose|it|they|them|there|that|which|only|will|has|have|as|to|on|by", filler},
    {"number|numbers|value|values|element|elements|input|inputs|test|inclusive|respectively|numerical|standard|from|format|provided", filler},
    {"graph|undirected|bidirectional|weighted|<edge>|<vertex>|form|forms|represent|represents|guaranteed|additional", filler},
    {"0_indexed|1_indexed|space_separated|single|query|matrix|grid|2_d|you|rooted|binary_tree|,|;|:|(|)|.|--|\"", filler},
};
// clang-format on

}  // namespace

std::span<const Phrase> phrases() { return table; }
std::span<const WordGroup> word_groups() { return groups; }

}  // namespace judge::input::infer
