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
    <message numerus="yes">
        <source>%Ln job(s), in %1: %2 charged, of which %3 (%4) went unused.</source>
        <translation>
            <numerusform>%Ln job, in %1: %2 charged, of which %3 (%4) went unused.</numerusform>
            <numerusform>%Ln jobs, in %1: %2 charged, of which %3 (%4) went unused.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s), in %1: %2 charged.</source>
        <translation>
            <numerusform>%Ln job, in %1: %2 charged.</numerusform>
            <numerusform>%Ln jobs, in %1: %2 charged.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The data is not enough to price %Ln job(s).</source>
        <translation>
            <numerusform>The data is not enough to price %Ln job.</numerusform>
            <numerusform>The data is not enough to price %Ln jobs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) still waiting.</source>
        <translation>
            <numerusform>%Ln job is still waiting.</numerusform>
            <numerusform>%Ln jobs are still waiting.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 h in %Ln job(s), %2 of the project&apos;s use</source>
        <translation>
            <numerusform>%1 h in %Ln job, %2 of the project&apos;s use</numerusform>
            <numerusform>%1 h in %Ln jobs, %2 of the project&apos;s use</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more line(s) could not be read.</source>
        <translation>
            <numerusform>%Ln more line could not be read.</numerusform>
            <numerusform>%Ln more lines could not be read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) in %1 held no job data.</source>
        <translation>
            <numerusform>%Ln file in %1 held no job data.</numerusform>
            <numerusform>%Ln files in %1 held no job data.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln job(s): %2 unused out of %3</source>
        <translation>
            <numerusform>%1, %Ln job: %2 unused out of %3</numerusform>
            <numerusform>%1, %Ln jobs: %2 unused out of %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) from %1 to %2</source>
        <translation>
            <numerusform>%Ln job from %1 to %2</numerusform>
            <numerusform>%Ln jobs from %1 to %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Review of %Ln job(s)</source>
        <translation>
            <numerusform>Review of %Ln job</numerusform>
            <numerusform>Review of %Ln jobs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 runs become %Ln job(s), each with up to %2 runs together on its GPU.</source>
        <translation>
            <numerusform>%1 runs become %Ln job, with up to %2 runs together on its GPU.</numerusform>
            <numerusform>%1 runs become %Ln jobs, each with up to %2 runs together on its GPU.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 runs become %Ln job(s), each with up to %2 runs one after another.</source>
        <translation>
            <numerusform>%1 runs become %Ln job, with up to %2 runs one after another.</numerusform>
            <numerusform>%1 runs become %Ln jobs, each with up to %2 runs one after another.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) run the same work on more and more cores, one after another. A count that the site would refuse or raise is left out.</source>
        <translation>
            <numerusform>%Ln job runs the same work on more and more cores. A count that the site would refuse or raise is left out.</numerusform>
            <numerusform>%Ln jobs run the same work on more and more cores, one after another. A count that the site would refuse or raise is left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) together:</source>
        <translation>
            <numerusform>%Ln run:</numerusform>
            <numerusform>%Ln runs together:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The job ended, but %Ln input(s) had not been processed.</source>
        <translation>
            <numerusform>The job ended, but %Ln input had not been processed.</numerusform>
            <numerusform>The job ended, but %Ln inputs had not been processed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The array&apos;s %Ln job(s) finished in %1.</source>
        <translation>
            <numerusform>The array&apos;s %Ln job finished in %1.</numerusform>
            <numerusform>The array&apos;s %Ln jobs finished in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The program does not use MPI, so each of its %Ln process(es) did the whole work over again.</source>
        <translation>
            <numerusform>The program does not use MPI, so its %Ln process did the whole work.</numerusform>
            <numerusform>The program does not use MPI, so each of its %Ln processes did the whole work over again.</numerusform>
        </translation>
    </message>
</context>
</TS>
