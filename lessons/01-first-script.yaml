format: 1
lesson: first-script
cluster: narval
title:
  en: Your first script
  fr: Votre premier script
  ko: 첫 작업 스크립트

story:
  en: |
    A colleague gave you this script. Each `#SBATCH` line asks Slurm for something, and the last line starts your program. The script asks Narval, a Canadian cluster, for a whole node for a day.

    Your program is small: it runs for about 20 minutes on one core, in 1.5 GB of memory. Ask for what it needs.
  fr: |
    Une collègue vous a donné ce script. Chaque ligne `#SBATCH` demande quelque chose à Slurm, et la dernière ligne lance votre programme. Le script demande à Narval, une grappe canadienne, un nœud entier pour une journée.

    Votre programme est modeste : il tourne environ 20 minutes sur un cœur, avec 1,5 Go de mémoire. Demandez ce dont il a besoin.
  ko: |
    동료에게 이 스크립트를 받았습니다. `#SBATCH` 줄은 Slurm에 자원을 요청하고, 마지막 줄은 프로그램을 실행합니다. 이 스크립트는 캐나다의 클러스터인 Narval의 노드 하나를 하루 동안 통째로 요청합니다.

    실행할 프로그램은 가볍습니다. 코어 1개와 메모리 1.5 GB로 약 20분 동안 실행됩니다. 필요한 만큼만 요청하십시오.

script: |
  #!/bin/bash
  #SBATCH --cpus-per-task=64
  #SBATCH --mem=240G
  #SBATCH --time=1-00:00:00

  ./count_words

program:
  command: count_words
  work: 20min
  memory: 1.5G

goal:
  max_charge: 0.5
  max_time_limit: 1h

hints:
  - en: |
      Three lines matter: the cores, the memory and the time. Put the cursor on each to see what it does.
    fr: |
      Trois lignes comptent : les cœurs, la mémoire et le temps. Placez le curseur sur chacune pour voir ce qu’elle fait.
    ko: 중요한 것은 코어, 메모리, 시간을 정하는 세 줄입니다. 각 줄에 커서를 놓고 설명을 확인하십시오.
  - en: Leave some room above what the program needs, since Slurm kills a job that goes over its memory or its time.
    fr: Gardez une marge au-dessus des besoins du programme, car Slurm arrête un job qui dépasse sa mémoire ou son temps.
    ko: 메모리나 시간을 초과한 작업은 Slurm이 강제 종료하므로, 필요한 양보다 조금 넉넉하게 요청하십시오.
  - en: A time is written as hours:minutes:seconds, so half an hour is `00:30:00`. Memory takes a unit, as in `2G`.
    fr: Une durée s’écrit heures:minutes:secondes ; une demi-heure donne donc `00:30:00`. La mémoire prend une unité, comme dans `2G`.
    ko: 시간은 시:분:초로 쓰므로 30분은 `00:30:00`입니다. 메모리에는 `2G`처럼 단위를 붙입니다.

answer: |
  #!/bin/bash
  #SBATCH --cpus-per-task=1
  #SBATCH --mem=2G
  #SBATCH --time=00:30:00

  ./count_words

why:
  en: A job is charged for what it holds, not for what it uses. One core, with a little spare memory and time, does the same work for a 64th of the charge.
  fr: Un job est décompté pour ce qu’il occupe, pas pour ce qu’il utilise. Un cœur, avec un peu de marge en mémoire et en temps, fait le même travail pour un décompte 64 fois moindre.
  ko: 작업은 사용한 자원이 아니라 점유한 자원만큼 과금됩니다. 코어 1개에 메모리와 시간의 여유를 조금 두면 같은 계산을 하면서 과금량은 64분의 1로 줄어듭니다.
