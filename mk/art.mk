# `make art` regenerates the pictures, sounds and speech of each folder in content/ from its art/.
# The results are committed, so no other target depends on these rules.

ART_PACKAGES := povray ffmpeg sox vorbis-tools gettext festival festvox-us-slt-hts espeak-ng \
	pocketsphinx pocketsphinx-en-us abcmidi fluidsynth fluidr3mono-gm-soundfont perl
ART_TOOLS := content/common/art
PICTURE_JOBS := $(addsuffix .job,$(wildcard content/*/art/pictures/*/*.pov))
SOUND_JOBS := $(addsuffix .job,$(filter-out %/kit.sh,$(wildcard content/*/art/sounds/*.sh)))

.PHONY: art art-pictures art-sounds art-speech art-listen $(PICTURE_JOBS) $(SOUND_JOBS)
art:
	@scripts/setup.sh $(ART_PACKAGES)
	+@$(AFTER_SETUP) art-pictures art-sounds art-speech
	+@$(AFTER_SETUP) art-music
	+@$(AFTER_SETUP) art-movies

art-pictures: $(PICTURE_JOBS)
	@$(foreach list,$(wildcard content/*/art/cover.txt),$(ART_TOOLS)/cover.sh $(list:/art/cover.txt=) &&) true
$(PICTURE_JOBS): %.job:
	@$(ART_TOOLS)/render.sh $*

art-sounds: $(SOUND_JOBS)
$(SOUND_JOBS): %.job:
	@$*

art-speech:
	@$(ART_TOOLS)/speak.sh en
	@$(ART_TOOLS)/speak.sh es

art-listen:
	@scripts/setup.sh $(ART_PACKAGES)
	@$(ART_TOOLS)/listen.sh
