<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.oddscope.Oddscope</id>
  <name>Oddscope</name>
  <summary>See why a Bayesian network classifier decides as it does</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND GPL-3.0-or-later</project_license>
  <description>
    <p>
      Oddscope gives exact reasons for the decisions of a Bayesian network classifier, and says what would change them.
      It draws the classifier as a decision diagram, verifies its properties and explores its sensitivity in 2D and 3D.
    </p>
  </description>
  <launchable type="desktop-id">oddscope.desktop</launchable>
  <provides>
    <binary>oddscope</binary>
    <binary>oddscope-cli</binary>
    <mediatype>application/x-oddscope</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
