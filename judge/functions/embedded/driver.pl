# Calls a Perl function with the JSON values on standard input. It does without JSON::PP, whose time
# would count as the solution's. The block keeps its pragmas from reaching the solution.
## no critic (RequireUseStrict, RequireFilenameMatchesPackage)
{
    package JudgeDriver;
    use strict;

    my $results;
    BEGIN { open($results, '>&', \*STDOUT) && open(STDOUT, '>&', \*STDERR) or die "cannot redirect: $!" }

    my (%links, @last_nodes);
    BEGIN { %links = (ListNode => ['next'], TreeNode => ['left', 'right']) }

    sub new_node {
        my ($class, $value, @linked) = @_;
        return bless { val => $value // 0, map { $_ => shift @linked } @{ $links{$class} } }, $class;
    }

    INIT {
        no strict 'refs';    ## no critic (ProhibitNoStrict)
        *{"${_}::new"} = \&new_node for grep { !$_->can('new') } keys %links;
    }

    sub linked {
        my ($class, $values) = @_;
        my @names = @{ $links{$class} };
        my @nodes;
        for my $place (0 .. $#$values) {
            next if $values->[$place] eq 'null';
            push @nodes, new_node($class, 0 + $values->[$place]);
            $nodes[ ($place - 1) / @names ]{ $names[ ($place - 1) % @names ] } = $nodes[-1] if $place > 0;
        }
        @last_nodes = @nodes;
        return $nodes[0];
    }

    # Reads from $_, at its pos.
    sub parse {
        my ($type) = @_;
        /\G,/gc;
        $type = 'any[]' if $type eq 'any' && substr($_, pos() // 0, 1) eq '[';
        if ($links{$type} && /\G(-?\d+)/gc) {
            my $value = $1;
            return (grep({ $_->{val} == $value } @last_nodes), new_node($type, 0 + $value))[0];
        }
        return linked($type, [ split /,/, $1 ]) if $links{$type} && /\G\[([^]]*)\]/gc;
        return [ map { 0 + $_ } split /,/, $1 ] if $type =~ /^(?:int|long|double)\[\]$/ && /\G\[([^]]*)\]/gc;
        if ($type =~ s/\[\]$//) {
            my @items;
            /\G\[/gc;
            push @items, parse($type) until /\G\]/gc;
            return \@items;
        }
        return $1 eq 'true' ? 1 : $1 eq 'false' ? 0 : 0 + $1 if /\G([^",\]\n]+)/gc;
        my $text = '';
        /\G"/gc;
        $text .= $1 // $3 // chr hex $2 while /\G(?:([^"\\]+)|\\u(....)|\\(.))/gc;
        /\G"/gc;
        return $text;
    }

    sub node_values {
        my ($class, $first) = @_;
        my (@nodes, %seen) = ($first);
        for (my $index = 0; $index < @nodes; $index++) {
            my $node = $nodes[$index] or next;
            die "the list in the result has a cycle\n" if $class eq 'ListNode' && $seen{$node}++;
            push @nodes, @$node{ @{ $links{$class} } };
        }
        pop @nodes while @nodes && !$nodes[-1];
        return [ map { $_ && $_->{val} } @nodes ];
    }

    # Perl cannot tell 1 from "1" or from true, so the signature's type decides.
    sub to_json {
        my ($value, $type) = @_;
        return to_json(node_values($type, $value), 'int[]') if $links{$type};
        return $value ? 'true' : 'false' if $type eq 'bool';
        return 'null' unless defined $value;
        if (ref $value eq 'ARRAY') {
            $type =~ s/\[\]$//;
            return '[' . join(',', map { to_json($_, $type) } @$value) . ']';
        }
        if ($type =~ /^(?:int|long|double|any)$/ && $value =~ /^-?\d+(\.\d+)?(e[-+]\d+)?\z/) {
            return $1 || $2 ? sprintf('%.17g', $value) : $value =~ s/^(-?)0+\B/$1/r;
        }
        return '"' . ($value =~ s/([\x00-\x1f"\\])/sprintf '\u%04x', ord $1/ger) . '"';
    }

    # An array may be returned as a list or as a reference.
    sub array_from {
        my ($type, @list) = @_;
        return \@list unless @list == 1 && ref $list[0] eq 'ARRAY';
        my $is_one_row = $type =~ /^(?!char)\w+\[\]\[\]$/ && @{ $list[0] } && !ref $list[0][0];
        return $is_one_row ? \@list : $list[0];
    }

    sub result_of {
        my ($call, $lines) = @_;
        my ($function, $parameters, $type, $changed) = @$call;
        my @arguments;
        for my $parameter (@$parameters) {
            utf8::decode($_ = shift @$lines);
            push @arguments, parse($parameter);
        }
        my $result = $type =~ /\]$/ ? array_from($type, $function->(@arguments)) : $function->(@arguments);
        return $changed < -1 ? 'null' : to_json($changed < 0 ? $result : $arguments[$changed], $type);
    }

    sub call {
        my ($is_class, @calls) = @_;
        local ($/, $\, $,, $_) = ("\n");
        my @lines = readline STDIN;
        close STDIN;    # Or every message would name its line.
        do {
            my @texts;
            for my $unused (1 .. ($is_class ? shift @lines : 1)) {
                push @texts, result_of($calls[ $is_class ? shift @lines : 0 ], \@lines);
            }
            my $json = $is_class ? '[' . join(',', @texts) . ']' : $texts[0];
            utf8::encode($json);
            printf {$results} "%s\n", $json;
        } while (@lines);
        close $results;
    }

    # Runs in an END block, where $? is the exit status and an exception would get a line about that block.
    sub run {
        my $returned = eval { call(@_); 1 };
        print STDERR $@ unless $returned;
        $? = $returned ? 0 : 255;
    }
}
