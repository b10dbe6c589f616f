format: 1
lesson: too-many-threads
cluster: narval
title:
  en: Too many threads
  fr: Trop de threads
  ko: 너무 많은 스레드

story:
  en: |
    The aligner's manual shows `--threads 64`, and you copied that. But the job has only 8 cores, so 64 threads take turns on them and lose time at every turn.

    The cores look fully busy, yet the job is slow. Make it faster, and so cheaper.
  fr: |
    Le manuel de l’aligneur montre `--threads 64`, et vous l’avez recopié. Mais le job n’a que 8 cœurs : les 64 threads s’y relaient et perdent du temps à chaque relais.

    Les cœurs semblent pleinement occupés, et pourtant le job est lent. Rendez-le plus rapide, et donc moins cher.
  ko: |
    서열 정렬 프로그램의 매뉴얼에 나온 `--threads 64` 옵션을 그대로 썼습니다. 그런데 작업의 코어는 8개뿐이어서 스레드 64개가 번갈아 실행되며 전환할 때마다 시간이 낭비됩니다.

    코어 사용률은 높아 보이지만 작업은 느립니다. 더 빠르게 만들어 과금도 줄이십시오.

script: |
  #!/bin/bash
  #SBATCH --cpus-per-task=8
  #SBATCH --mem=16G
  #SBATCH --time=05:00:00

  ./align --threads 64 genome.fa

program:
  command: align
  work: 16h
  parallel: threads
  parallel_share: 0.98
  threads: 1
  threads_option: --threads
  memory: 12G

goal:
  max_charge: 20
  max_elapsed: 3h

show: timeline

hints:
  - en: Compare the running threads with the cores, in the charts over time.
    fr: Comparez les threads actifs aux cœurs, dans les graphiques au fil du temps.
    ko: 시간별 차트에서 실행 중인 스레드 수와 코어 수를 비교하십시오.
  - en: Start one thread for each core. Slurm puts the number of cores in `$SLURM_CPUS_PER_TASK`.
    fr: Lancez un thread par cœur. Slurm met le nombre de cœurs dans `$SLURM_CPUS_PER_TASK`.
    ko: 코어마다 스레드를 하나씩 실행하십시오. 코어 수는 `$SLURM_CPUS_PER_TASK` 변수에 들어 있습니다.

answer: |
  #!/bin/bash
  #SBATCH --cpus-per-task=8
  #SBATCH --mem=16G
  #SBATCH --time=03:00:00

  ./align --threads "$SLURM_CPUS_PER_TASK" genome.fa

why:
  en: High CPU efficiency does not prove that a job is efficient. With the variable in place of a number, the threads follow whenever you change the cores.
  fr: Une efficacité CPU élevée ne prouve pas qu’un job est efficace. Avec la variable à la place d’un nombre, le nombre de threads suit toujours le nombre de cœurs demandé.
  ko: CPU 효율이 높다고 해서 반드시 효율적인 작업은 아닙니다. 숫자 대신 변수를 쓰면 코어 수를 바꿀 때 스레드 수도 함께 바뀝니다.
