# A bare function, as The Weekly Challenge has it. The array arrives as a reference.
use strict;
use warnings;

sub twice_largest {
    my ($values) = @_;
    my ($first, $second) = sort { $values->[$b] <=> $values->[$a] } 0 .. $#$values;
    return $values->[$first] >= 2 * $values->[$second] ? $first : -1;
}
