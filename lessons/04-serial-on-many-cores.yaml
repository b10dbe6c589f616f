format: 1
lesson: serial-on-many-cores
cluster: narval
title:
  en: A serial program on many cores
  fr: Un programme séquentiel sur plusieurs cœurs
  ko: 코어를 많이 받은 순차 프로그램

story:
  en: |
    Your R analysis takes five hours on your laptop. You gave it 32 cores on the cluster, and it still takes five hours.

    Look at how many cores were busy. Give back the others, but watch what happens to the memory.
  fr: |
    Votre analyse en R prend cinq heures sur votre portable. Vous lui avez donné 32 cœurs sur la grappe, et elle prend toujours cinq heures.

    Regardez combien de cœurs étaient occupés. Rendez les autres, mais surveillez ce que devient la mémoire.
  ko: |
    노트북에서 5시간 걸리는 R 분석이 있습니다. 클러스터에서 코어 32개를 주었는데도 여전히 5시간이 걸립니다.

    실제로 사용된 코어가 몇 개인지 확인하고 나머지는 반납하십시오. 이때 메모리가 어떻게 되는지 주의하십시오.

script: |
  #!/bin/bash
  #SBATCH --cpus-per-task=32
  #SBATCH --mem-per-cpu=1G
  #SBATCH --time=06:00:00

  module load r
  Rscript fit.R

program:
  command: fit.R
  work: 5h
  memory: 3G

goal:
  max_charge: 6

hints:
  - en: A serial program uses one core, however many it is given.
    fr: Un programme séquentiel utilise un seul cœur, quel que soit le nombre qu’on lui donne.
    ko: 순차 프로그램은 코어를 아무리 많이 받아도 1개만 사용합니다.
  - en: |
      `--mem-per-cpu` is multiplied by the cores. With one core, it is all the memory that the job gets.
    fr: |
      `--mem-per-cpu` est multiplié par le nombre de cœurs. Avec un seul cœur, c’est toute la mémoire du job.
    ko: |
      `--mem-per-cpu` 값에는 코어 수가 곱해집니다. 코어가 1개이면 그 값이 작업의 전체 메모리입니다.

answer: |
  #!/bin/bash
  #SBATCH --cpus-per-task=1
  #SBATCH --mem=4G
  #SBATCH --time=06:00:00

  module load r
  Rscript fit.R

why:
  en: Slurm only reserves cores; the program has to be written to use them. When you cut cores, check that the total memory is still enough.
  fr: Slurm ne fait que réserver des cœurs ; encore faut-il que le programme soit écrit pour s’en servir. Quand vous réduisez les cœurs, vérifiez que la mémoire totale suffit encore.
  ko: Slurm은 코어를 예약할 뿐이며, 여러 코어를 쓰려면 프로그램이 그렇게 작성되어 있어야 합니다. 코어를 줄일 때는 전체 메모리가 여전히 충분한지 확인하십시오.
