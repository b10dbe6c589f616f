<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>bw::Text</name>
    <message numerus="yes">
        <source>%Ln day(s)</source>
        <translation>
            <numerusform>%Ln day</numerusform>
            <numerusform>%Ln days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln core(s)</source>
        <translation>
            <numerusform>%Ln core</numerusform>
            <numerusform>%Ln cores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln CPU(s)</source>
        <translation>
            <numerusform>%Ln CPU</numerusform>
            <numerusform>%Ln CPUs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln GPU(s)</source>
        <translation>
            <numerusform>%Ln GPU</numerusform>
            <numerusform>%Ln GPUs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln node(s)</source>
        <translation>
            <numerusform>%Ln node</numerusform>
            <numerusform>%Ln nodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln process(es)</source>
        <translation>
            <numerusform>%Ln process</numerusform>
            <numerusform>%Ln processes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s)</source>
        <translation>
            <numerusform>%Ln task</numerusform>
            <numerusform>%Ln tasks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is an array of %Ln task(s), each of which gets all that.</source>
        <translation>
            <numerusform>It is an array of %Ln task, which gets all that.</numerusform>
            <numerusform>It is an array of %Ln tasks, each of which gets all that.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Runs the script %Ln time(s), with the indices %1 to %2. Each run gets all the resources asked for here.</source>
        <translation>
            <numerusform>Runs the script %Ln time, with the indices %1 to %2. Each run gets all the resources asked for here.</numerusform>
            <numerusform>Runs the script %Ln times, with the indices %1 to %2. Each run gets all the resources asked for here.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>core-equivalent(s)</source>
        <translation>
            <numerusform>core-equivalent</numerusform>
            <numerusform>core-equivalents</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>GPU hour(s)</source>
        <translation>
            <numerusform>GPU hour</numerusform>
            <numerusform>GPU hours</numerusform>
        </translation>
    </message>
</context>
</TS>
