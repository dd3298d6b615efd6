# `make art` also turns each tune in art/music into a song in music/: a module or a MIDI file.

TUNES := content/common/art/music
SONGS := content/common/music
MODULE_SONGS := numbers playtime
MIDI_SONGS := $(filter-out $(MODULE_SONGS),$(basename $(notdir $(wildcard $(TUNES)/*.abc))))

.PHONY: art-music
art-music:
	@mkdir -p build/tunes
	@set -e; for song in $(MIDI_SONGS); do \
		abc2midi $(TUNES)/$$song.abc -silent -o $(SONGS)/$$song.mid; \
	done
	@set -e; for song in $(MODULE_SONGS); do \
		abc2midi $(TUNES)/$$song.abc -silent -o build/tunes/$$song.mid; \
		$(TUNES)/midi-to-mod.pl build/tunes/$$song.mid >build/tunes/$$song.mod; \
		mv build/tunes/$$song.mod $(SONGS); \
	done
