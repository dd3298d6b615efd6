# `make art` also films the intro and the outro, with the player as the camera.

.PHONY: art-movies
art-movies: $(BUILD)/bin/sam $(BUILD)/bin/tumblebrick
	@PATH="$(abspath $(BUILD)/bin):$$PATH" content/preschool/art/movies/film.sh intro outro
