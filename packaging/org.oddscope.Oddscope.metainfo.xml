<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.oddscope.Oddscope</id>
  <name>Oddscope</name>
  <summary>See why a Bayesian network classifier decides as it does</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND GPL-3.0-or-later</project_license>
  <description>
    <p>
      Oddscope compiles a Bayesian network classifier into an exact ordered decision diagram whose paths you can click.
      It explains each decision, verifies properties of the classifier and explores its sensitivity in 2D and 3D.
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
