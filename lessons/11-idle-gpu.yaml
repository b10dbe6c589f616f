format: 1
lesson: idle-gpu
cluster: narval
title:
  en: An idle GPU
  fr: Un GPU inactif
  ko: 유휴 GPU

story:
  en: |
    To train your model faster, you asked for all four GPUs of a node. It took just as long as on one.

    See which GPUs worked. On Narval, each GPU comes with 12 cores; a job that holds more cores than that is charged for more GPUs.
  fr: |
    Pour entraîner votre modèle plus vite, vous avez demandé les quatre GPU d’un nœud. Cela a pris autant de temps qu’avec un seul.

    Regardez quels GPU ont travaillé. Sur Narval, chaque GPU donne droit à 12 cœurs ; un job qui en occupe davantage est décompté pour plus de GPU.
  ko: |
    모델을 더 빨리 학습시키려고 노드의 GPU 4개를 모두 요청했습니다. 그런데 1개를 쓸 때와 똑같은 시간이 걸렸습니다.

    어느 GPU가 사용되었는지 확인하십시오. Narval에서는 GPU 1개에 코어 12개가 딸려 있으며, 코어를 그보다 많이 점유하면 GPU를 더 쓴 것으로 과금됩니다.

script: |
  #!/bin/bash
  #SBATCH --gpus-per-node=a100:4
  #SBATCH --cpus-per-task=48
  #SBATCH --mem=64G
  #SBATCH --time=04:00:00

  python3 train.py

program:
  command: train.py
  work: 10min
  memory: 24G
  gpu: {time: 3h, use: 0.9, memory: 30G}

goal:
  max_charge: 14

hints:
  - en: A program uses several GPUs only if it was written to. This one uses the first.
    fr: Un programme n’utilise plusieurs GPU que s’il a été écrit pour cela. Celui-ci utilise le premier.
    ko: 여러 GPU를 쓰려면 프로그램이 그렇게 작성되어 있어야 합니다. 이 프로그램은 첫 번째 GPU만 사용합니다.
  - en: With one GPU and all 48 cores, nobody can use the other three GPUs, so you still pay for four.
    fr: |
      Avec un GPU et les 48 cœurs, personne ne peut utiliser les trois autres GPU : vous en payez donc toujours quatre.
    ko: GPU 1개만 요청해도 코어 48개를 모두 점유하면 나머지 GPU 3개를 아무도 쓸 수 없으므로 여전히 4개로 과금됩니다.

answer: |
  #!/bin/bash
  #SBATCH --gpus-per-node=a100:1
  #SBATCH --cpus-per-task=4
  #SBATCH --mem=32G
  #SBATCH --time=04:00:00

  python3 train.py

why:
  en: |
    `seff` says nothing about GPUs, so this waste is easy to miss. Start with one GPU and its share of the cores, and ask for more only once a test shows a gain.
  fr: |
    `seff` ne dit rien des GPU, si bien que ce gaspillage passe facilement inaperçu. Commencez avec un GPU et sa part de cœurs, et n’en demandez davantage que si un essai montre un gain.
  ko: |
    `seff` 보고서에는 GPU 정보가 없어서 이런 낭비는 놓치기 쉽습니다. GPU 1개와 그 몫의 코어로 시작하고, 시험에서 효과가 확인된 뒤에만 늘리십시오.
