format: 1
lesson: arrays
cluster: narval
title:
  en: Job arrays
  fr: Les vecteurs de jobs
  ko: 작업 배열

story:
  en: |
    You have 20 samples, numbered 1 to 20. Each takes 90 minutes on one core, in 3 GB. You asked for 20 cores, but the loop does the samples one after another.

    A job array runs the same script once for each number, as separate jobs. Use one.
  fr: |
    Vous avez 20 échantillons, numérotés de 1 à 20. Chacun prend 90 minutes sur un cœur, avec 3 Go. Vous avez demandé 20 cœurs, mais la boucle traite les échantillons l’un après l’autre.

    Un vecteur de jobs exécute le même script une fois par numéro, dans des jobs séparés. Utilisez-en un.
  ko: |
    1번부터 20번까지 시료 20개가 있습니다. 하나에 코어 1개와 메모리 3 GB로 90분이 걸립니다. 코어 20개를 요청했지만 반복문은 시료를 하나씩 차례로 처리합니다.

    작업 배열은 같은 스크립트를 번호마다 별도의 작업으로 실행합니다. 작업 배열로 바꾸십시오.

script: |
  #!/bin/bash
  #SBATCH --cpus-per-task=20
  #SBATCH --mem=4G
  #SBATCH --time=1-12:00:00

  for sample in $(seq 1 20); do
      ./analyse "$sample"
  done

program:
  command: analyse
  work: 90min
  memory: 3G
  inputs: 20

goal:
  array: true
  max_charge: 35
  max_elapsed: 2h

hints:
  - en: Add the line `#SBATCH --array=1-20`.
    fr: Ajoutez la ligne `#SBATCH --array=1-20`.
    ko: |
      `#SBATCH --array=1-20` 줄을 추가하십시오.
  - en: Remove the loop. Each job finds its own number in `$SLURM_ARRAY_TASK_ID`.
    fr: Supprimez la boucle. Chaque job trouve son propre numéro dans `$SLURM_ARRAY_TASK_ID`.
    ko: 반복문을 지우십시오. 각 작업의 번호는 `$SLURM_ARRAY_TASK_ID` 변수에 들어 있습니다.
  - en: The cores, memory and time are for one sample, not for all twenty.
    fr: Les cœurs, la mémoire et le temps valent pour un échantillon, pas pour les vingt.
    ko: 코어, 메모리, 시간은 20개 전체가 아니라 시료 하나를 기준으로 요청합니다.

answer: |
  #!/bin/bash
  #SBATCH --array=1-20
  #SBATCH --cpus-per-task=1
  #SBATCH --mem=4G
  #SBATCH --time=02:00:00

  ./analyse "$SLURM_ARRAY_TASK_ID"

why:
  en: Twenty small jobs find free cores more easily than one large job, and each gives its core back when it ends. If one fails, you run only that number again.
  fr: Vingt petits jobs trouvent des cœurs libres plus facilement qu’un gros, et chacun rend son cœur en finissant. Si l’un échoue, vous ne relancez que ce numéro.
  ko: 작은 작업 20개는 큰 작업 하나보다 빈 코어를 찾기 쉽고, 끝나면 곧바로 코어를 반납합니다. 하나가 실패해도 그 번호만 다시 실행하면 됩니다.
