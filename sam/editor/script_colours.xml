<?xml version="1.0" encoding="UTF-8"?>
<!-- The script pane's colours on a light desktop. Red is kept for mistakes. -->
<style-scheme id="sam" name="SAM" version="1.0">
  <style name="def:comment" foreground="#6A737D" italic="true"/>
  <style name="def:keyword" foreground="#1A4FBF" bold="true"/>
  <style name="def:statement" foreground="#1A4FBF" bold="true"/>
  <style name="def:identifier" foreground="#7A2FB8"/>
  <style name="def:type" foreground="#0B7285"/>
  <style name="def:constant" foreground="#9A5B00"/>
  <style name="def:string" foreground="#17753B"/>
  <style name="line-numbers" foreground="#8A9099" background="#F6F5F4"/>
  <style name="bracket-match" background="#DCE6F7"/>
  <style name="search-match" background="#FFE680"/>
</style-scheme>
