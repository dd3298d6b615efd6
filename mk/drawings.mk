# The flat art of content/preschool. Some of it is cut from rendered pictures, so it comes after them.

ART_PACKAGES += librsvg2-bin imagemagick

.PHONY: art-drawings
art-pictures: art-drawings
art-drawings: $(PICTURE_JOBS)
	@content/preschool/art/draw.sh
