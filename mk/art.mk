# `make art` regenerates the pictures, sounds and speech of content/preschool from its art/ folder.
# The results are committed, so no other target depends on these rules.

ART_PACKAGES := povray ffmpeg sox vorbis-tools gettext festival festvox-us-slt-hts \
	pocketsphinx pocketsphinx-en-us
ART_TITLE := content/preschool
ART_SOURCES := $(ART_TITLE)/art

.PHONY: art art-pictures art-sounds art-speech art-listen
art:
	scripts/setup.sh $(ART_PACKAGES)
	$(MAKE) REGENERATE_ART=1 art-pictures art-sounds art-speech

art-speech:
	$(ART_SOURCES)/speak.sh $(ART_TITLE)

art-listen:
	scripts/setup.sh $(ART_PACKAGES)
	$(ART_SOURCES)/listen.sh $(ART_TITLE)

art-sounds:
	$(ART_SOURCES)/sounds.sh $(ART_TITLE)/sounds

# Hidden from other targets, or a checkout's file times would make building the title start the renderer.
ifdef REGENERATE_ART

art_includes = $(shell sed -n 's/^#include "\(.*\)"/\1/p' $(ART_SOURCES)/pictures/$(1).pov)

# $(call art_picture,OUTPUT,SOURCE,WIDTHxHEIGHT FRAMES)
define art_rule
art-pictures: $(ART_TITLE)/$(1)
$(ART_TITLE)/$(1): $(addprefix $(ART_SOURCES)/pictures/,$(2).pov quality.ini $(call art_includes,$(2)))
	$(ART_SOURCES)/render.sh $$< $$@ $(3)
endef
art_picture = $(eval $(call art_rule,$(1),$(2),$(3)))

$(call art_picture,backgrounds/pond.tga,pond,640x480)
$(call art_picture,backgrounds/lawn.tga,lawn,640x480)
$(call art_picture,characters/pup/idle.avi,pup,224x240 40)
$(call art_picture,characters/pup/talk.avi,pup,224x240 5)
$(call art_picture,characters/pup/point.avi,pup,224x240 16)
$(call art_picture,characters/pup/cheer.avi,pup,224x240 22)
$(call art_picture,characters/pup/wave.avi,pup,224x240 22)
$(call art_picture,props/duck/idle.avi,duck,96x104 32)
$(call art_picture,props/duck/flap.avi,duck,96x104 12)
$(call art_picture,props/duck/counted.avi,duck,96x104 32)
$(call art_picture,props/numeral.avi,numeral,136x132 10)
$(call art_picture,props/badge.avi,badge,44x44 10)
$(call art_picture,props/bubble.png,bubble,80x80)
$(call art_picture,props/house.avi,house,120x128 7)
$(call art_picture,props/brick.avi,brick,64x64 8)
$(call art_picture,props/confetti.avi,confetti,336x384 20)
$(call art_picture,props/hand.avi,hand,160x160 10)
$(call art_picture,props/halo.avi,halo,192x192 8)
$(call art_picture,props/home.png,home,84x84)
$(call art_picture,props/play-count.png,play-count,208x208)
$(call art_picture,props/sun/idle.png,sun,96x96)
$(call art_picture,props/sun/activate.avi,sun,96x96 14)
$(call art_picture,props/cloud/idle.png,cloud,104x84)
$(call art_picture,props/cloud/activate.avi,cloud,104x84 16)
$(call art_picture,props/tree/idle.png,tree,104x124)
$(call art_picture,props/tree/activate.avi,tree,104x124 14)

endif
