# Sorts the indices by falling value and compares the first two.
use strict;
use warnings;

my (undef, @values) = split ' ', do { local $/; <STDIN> };
my ($first, $second) = sort { $values[$b] <=> $values[$a] } 0 .. $#values;
print $values[$first] >= 2 * $values[$second] ? $first : -1, "\n";
