format: 1
lesson: time-limits
cluster: narval
title:
  en: Time limits
  fr: Les limites de temps
  ko: 시간 제한

story:
  en: |
    To be safe, you always ask for seven days. Your job waits in the queue for a long time, and then runs for little more than two hours.

    The scheduler only knows the limit. On Narval, a job of at most three hours can use more nodes, and fits into the gaps between other jobs.
  fr: |
    Par prudence, vous demandez toujours sept jours. Votre job attend longtemps dans la file d’attente, puis tourne à peine plus de deux heures.

    L’ordonnanceur ne connaît que la limite. Sur Narval, un job de trois heures au plus a accès à davantage de nœuds, et se glisse dans les creux entre les autres jobs.
  ko: |
    만일을 위해 항상 7일을 요청합니다. 그래서 작업은 큐에서 오래 기다리지만, 실제 실행은 2시간 남짓이면 끝납니다.

    스케줄러가 아는 것은 시간 제한뿐입니다. Narval에서는 3시간 이하의 작업이 더 많은 노드를 쓸 수 있고, 다른 작업 사이의 빈틈에도 들어갈 수 있습니다.

script: |
  #!/bin/bash
  #SBATCH --cpus-per-task=1
  #SBATCH --mem=4G
  #SBATCH --time=7-00:00:00

  python3 sample.py

program:
  command: sample.py
  work: 130min
  memory: 3G

goal:
  max_charge: 2.5
  max_time_limit: 3h

hints:
  - en: |
      Take the time that the job ran, and add a margin: the next run may be a little slower.
    fr: |
      Prenez la durée du job et ajoutez une marge : la prochaine exécution peut être un peu plus lente.
    ko: 실제 실행 시간에 여유를 더하십시오. 다음 실행은 조금 더 느릴 수 있습니다.
  - en: |
      Mind the format: `3:00` is three minutes, and `3:00:00` is three hours.
    fr: |
      Attention au format : `3:00` veut dire trois minutes, et `3:00:00` trois heures.
    ko: 형식에 주의하십시오. `3:00`은 3분이고 `3:00:00`은 3시간입니다.

answer: |
  #!/bin/bash
  #SBATCH --cpus-per-task=1
  #SBATCH --mem=4G
  #SBATCH --time=03:00:00

  python3 sample.py

why:
  en: The charge is the same, because only the time that a job runs is charged. A shorter limit saves waiting; one that is too short loses the whole run.
  fr: Le décompte ne change pas, car seul le temps d’exécution est décompté. Une limite plus courte réduit l’attente ; une limite trop courte fait perdre toute l’exécution.
  ko: 실제 실행 시간만 과금되므로 과금은 그대로입니다. 시간 제한을 줄이면 대기 시간이 짧아지지만, 너무 짧으면 실행 결과를 모두 잃습니다.
