# `make art` regenerates the pictures, sounds and speech of content/preschool from its art/ folder.
# The results are committed, so no other target depends on these rules.

ART_PACKAGES := povray ffmpeg sox vorbis-tools gettext festival festvox-us-slt-hts espeak-ng \
	pocketsphinx pocketsphinx-en-us abcmidi fluidsynth fluidr3mono-gm-soundfont perl
ART_SOURCES := content/preschool/art
PICTURE_JOBS := $(addsuffix .job,$(wildcard $(ART_SOURCES)/pictures/*/*.pov))
SOUND_JOBS := $(addsuffix .job,$(filter-out %/kit.sh,$(wildcard $(ART_SOURCES)/sounds/*.sh)))

.PHONY: art art-pictures art-sounds art-speech art-listen $(PICTURE_JOBS) $(SOUND_JOBS)
art:
	@scripts/setup.sh $(ART_PACKAGES)
	+@$(AFTER_SETUP) art-pictures art-sounds art-speech
	+@$(AFTER_SETUP) art-music
	+@$(AFTER_SETUP) art-movies

art-pictures: $(PICTURE_JOBS)
$(PICTURE_JOBS): %.job:
	@$(ART_SOURCES)/render.sh $*

art-sounds: $(SOUND_JOBS)
$(SOUND_JOBS): %.job:
	@$*

art-speech:
	@$(ART_SOURCES)/speak.sh en
	@$(ART_SOURCES)/speak.sh es

art-listen:
	@scripts/setup.sh $(ART_PACKAGES)
	@$(ART_SOURCES)/listen.sh
