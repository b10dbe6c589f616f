<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: GPL-3.0-or-later -->
<!DOCTYPE language>
<language name="Slurm" section="Scripts" version="1" kateversion="5.79" extensions="*.sbatch;*.slurm" license="GPL-3.0-or-later">
  <highlighting>
    <contexts>
      <!-- sbatch reads directives only up to the first command; after it they are plain comments. -->
      <context name="Header" attribute="Normal" lineEndContext="#stay">
        <StringDetect String="#SBATCH" column="0" attribute="Directive" context="Directive"/>
        <DetectSpaces/>
        <RegExpr String="#.*" attribute="Comment"/>
        <RegExpr String="." lookAhead="true" context="Body"/>
      </context>
      <context name="Directive" attribute="Value" lineEndContext="#pop">
        <RegExpr String="(?&lt;![^\sH])(--[\w-]+=?|-[A-Za-z])" attribute="Option"/>
        <RangeDetect char="&quot;" char1="&quot;" attribute="Value"/>
        <RangeDetect char="'" char1="'" attribute="Value"/>
        <RegExpr String="\\." attribute="Value"/>
        <RegExpr String="#.*" attribute="Comment"/>
      </context>
      <context name="Body" attribute="Normal" lineEndContext="#stay" fallthroughContext="Command##Bash">
        <IncludeRules context="##Bash"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Normal" defStyleNum="dsNormal"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
      <itemData name="Directive" defStyleNum="dsKeyword" spellChecking="false"/>
      <itemData name="Option" defStyleNum="dsAttribute" spellChecking="false"/>
      <itemData name="Value" defStyleNum="dsDecVal" spellChecking="false"/>
    </itemDatas>
  </highlighting>
</language>
