format: 1
lesson: reading-seff
cluster: narval
title:
  en: Reading seff
  fr: Lire seff
  ko: seff 읽기

story:
  en: |
    You did not know what your assembler needs, so you guessed high. Now the job has ended, and `seff` tells you what it really used.

    Read the report: how many cores were busy, how much memory was used, and how long did the job run? Then size the script on it.
  fr: |
    Vous ne saviez pas ce dont votre assembleur de génomes avait besoin, alors vous avez vu large. Le job est terminé, et `seff` vous dit ce qu’il a réellement utilisé.

    Lisez le rapport : combien de cœurs étaient occupés, combien de mémoire a servi, et combien de temps le job a-t-il duré ? Ajustez ensuite le script.
  ko: |
    유전체 조립 프로그램에 필요한 자원을 몰라서 넉넉하게 요청했습니다. 작업이 끝났으므로 이제 `seff` 명령으로 실제 사용량을 알 수 있습니다.

    보고서에서 사용된 코어 수, 메모리 사용량, 실행 시간을 확인한 뒤 스크립트를 그에 맞추십시오.

script: |
  #!/bin/bash
  #SBATCH --cpus-per-task=8
  #SBATCH --mem=64G
  #SBATCH --time=1-00:00:00

  ./assemble reads.fastq

program:
  command: assemble
  work: 6h
  parallel: threads
  threads: 2
  memory: 6.2G

goal:
  max_charge: 7
  max_time_limit: 5h

show: seff

hints:
  - en: CPU Efficiency is the share of the cores that worked. Multiply it by the number of cores.
    fr: CPU Efficiency est la part des cœurs qui a travaillé. Multipliez-la par le nombre de cœurs.
    ko: CPU Efficiency 항목은 실제로 사용된 코어의 비율입니다. 이 값에 코어 수를 곱하십시오.
  - en: Memory Utilized is the peak. Ask for about a fifth more.
    fr: Memory Utilized est le pic de mémoire. Demandez environ un cinquième de plus.
    ko: Memory Utilized 항목은 메모리의 최대 사용량입니다. 그보다 20%쯤 더 요청하십시오.
  - en: Job Wall-clock time is how long the job ran. The limit must be a little above it.
    fr: Job Wall-clock time est la durée du job. La limite doit être un peu au-dessus.
    ko: Job Wall-clock time 항목은 실행 시간입니다. 시간 제한은 그보다 조금 길어야 합니다.

answer: |
  #!/bin/bash
  #SBATCH --cpus-per-task=2
  #SBATCH --mem=8G
  #SBATCH --time=04:00:00

  ./assemble reads.fastq

why:
  en: |
    A quarter of 8 cores is 2 cores. Run `seff` after every new kind of job: three of its lines tell you what to ask for next time.
  fr: |
    Le quart de 8 cœurs fait 2 cœurs. Lancez `seff` après chaque nouveau type de job : trois de ses lignes vous disent quoi demander la fois suivante.
  ko: 코어 8개의 25%는 코어 2개입니다. 새로운 종류의 작업을 실행할 때마다 `seff` 보고서를 확인하십시오. 세 줄만 보면 다음에 요청할 양을 알 수 있습니다.
