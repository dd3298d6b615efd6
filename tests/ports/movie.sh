# shellcheck shell=bash
# A small title with a movie, for trying a package on another machine.

# Adds to ./title a red movie that plays at the start, and writes ./movie.play to take its picture.
add_red_intro() {
    mkdir -p title/movies
    ffmpeg -v error -f lavfi -i color=red:size=160x120:d=1 -f lavfi -i sine=440:d=1 title/movies/red.mpg
    echo 'intro = red' >>title/title.ini
    printf '%s\n' 'wait 0.5' 'shot movie.png' 'wait 1' 'shot after.png' >movie.play
}

# expect_red_intro FOLDER: where the pictures were taken.
expect_red_intro() {
    expect_equal "$(convert "$1"/{movie,after}.png -format '%[fx:mean.r>0.9&&mean.g<0.1]' info:)" 10
}
