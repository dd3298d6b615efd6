#!/usr/bin/perl
# Usage: midi-to-mod.pl SONG.mid >SONG.mod
# Makes a four-channel ProTracker module whose samples are the title's own sounds/note-*.wav.
# The song has four MIDI channels, one note at a time in each, and a whole number of 16-beat patterns.
use strict;
use warnings;
use File::Basename;
use List::Util qw(max min);

my $sounds = dirname($0) . '/../../sounds';
my %programs = (0 => 'piano', 13 => 'xylophone', 24 => 'guitar', 58 => 'tuba', 73 => 'flute');
my %drums = (36 => 'kick', 38 => 'snare', 54 => 'tambourine', 76 => 'woodblock');
my %own_notes = (xylophone => 72, flute => 72, tuba => 48);    # as in notes.nog; the rest are 60
my %columns = (1 => 0, 2 => 1, 3 => 2, 10 => 3);
my @pans = (112, 128, 168, 104);
my @periods = map { int(856 / 2**($_ / 12) + 0.5) } 0 .. 35;
my ($ticks_a_row, $amiga_clock) = (120, 3546895);

my ($tempo, $rows, %program, @notes, %highest);
open my $events, '-|', 'mftext', $ARGV[0] or die "mftext: $!\n";
while (<$events>) {
    $tempo = int(60e6 / $1 + 0.5) if /quarter-note=(\d+)/;
    $rows = max($rows // 0, int($1 / $ticks_a_row)) if /^Time=(\d+)/;
    $program{$1} = $2 if /Program, chan=(\d+) program=(\d+)/;
    my ($tick, $channel, $key, $loudness) = /^Time=(\d+) +Note on, chan=(\d+) pitch=(\d+) vol=(\d+)/ or next;
    my $name = $channel == 10 ? $drums{$key} : $programs{ $program{$channel} // 0 };
    die "$ARGV[0]: channel $channel has an instrument with no sample\n" unless $name && exists $columns{$channel};
    my $step = $channel == 10 ? 0 : $key - ($own_notes{$name} // 60);
    $highest{$name} = max($highest{$name} // $step, $step);
    push @notes, [int($tick / $ticks_a_row + 0.5), $columns{$channel}, $name, $step, $loudness];
}
die "$ARGV[0]: the song is not a whole number of 16-beat patterns\n" if !$rows || $rows % 64;

# A sample's own note goes as high in the three octaves as its tune allows, which keeps it bright.
my @names = sort keys %highest;
my %home = map { $_ => min(31, 35 - $highest{$_}) } @names;
my %number = map { $names[$_] => $_ + 1 } 0 .. $#names;

my @cells = map { [0, 0, 0] } 1 .. 4 * $rows;    # sample, period, effect
for (@notes) {
    my ($row, $column, $name, $step, $loudness) = @$_;
    die "$ARGV[0]: the $name spans over three octaves\n" if $home{$name} + $step < 0;
    die "$ARGV[0]: two notes at once in row $row\n" if $cells[4 * $row + $column][0];
    $cells[4 * $row + $column] = [$number{$name}, $periods[$home{$name} + $step], 0xC00 + min(64, $loudness >> 1)];
}

# The tempo and the pans go in the first cells that have no effect.
sub set_early {
    my ($cell, $stride, $effect) = @_;
    $cell += $stride while $cells[$cell][2];
    $cells[$cell][2] = $effect;
}
set_early(0, 1, 0xF00 + $tempo);
set_early($_, 4, 0x800 + $pans[$_]) for 0 .. 3;

my ($headers, $samples) = ('', '');
for my $name (@names) {
    my $rate = $amiga_clock / $periods[$home{$name}];
    open my $sox, '-|:raw', 'sox', '-D', "$sounds/note-$name.wav", qw(-t s8 - rate), $rate, qw(gain -n -1) or die "sox: $!\n";
    my $data = "\0\0" . do { local $/; <$sox> };
    close $sox or die "sox could not read note-$name.wav\n";
    $data .= "\0" if length($data) % 2;
    $headers .= pack 'a22 n C C n n', $name, length($data) / 2, 0, 64, 0, 1;
    $samples .= $data;
}
$headers .= pack('x28 n', 1) x (31 - @names);

binmode STDOUT;
print pack('a20', basename($ARGV[0], '.mid')), $headers, pack('C C C128', $rows / 64, 127, 0 .. $rows / 64 - 1, (0) x (128 - $rows / 64)), 'M.K.';
print pack('n n', ($_->[0] & 0xF0) << 8 | $_->[1], ($_->[0] & 0x0F) << 12 | $_->[2]) for @cells;
print $samples;
