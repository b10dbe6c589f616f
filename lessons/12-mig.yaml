format: 1
lesson: mig
cluster: narval
title:
  en: A part of a GPU (MIG)
  fr: Une fraction de GPU (MIG)
  ko: GPU의 일부만 쓰기(MIG)

story:
  en: |
    Your small model keeps an A100 busy for a fifth of the time, and fills 8 GB of its 40.

    Narval cuts some of its GPUs into MIG instances, which cost less: `a100_1g.5gb`, `a100_2g.10gb` and `a100_3g.20gb`. The second, for example, is two sevenths of the GPU, with 10 GB. Choose one.
  fr: |
    Votre petit modèle occupe un A100 un cinquième du temps, et remplit 8 Go sur 40.

    Narval découpe certains de ses GPU en instances MIG, qui coûtent moins cher : `a100_1g.5gb`, `a100_2g.10gb` et `a100_3g.20gb`. La deuxième, par exemple, vaut deux septièmes du GPU, avec 10 Go. Choisissez une instance.
  ko: |
    작은 모델이라 A100의 사용률은 20%이고, GPU 메모리는 40 GB 중 8 GB만 사용합니다.

    Narval은 일부 GPU를 더 저렴한 MIG 인스턴스로 나누어 제공합니다. 종류는 `a100_1g.5gb`, `a100_2g.10gb`, `a100_3g.20gb`입니다. 이름의 앞 숫자는 GPU 7조각 중 몇 조각인지를, 뒤 숫자는 메모리를 나타냅니다. 하나를 고르십시오.

script: |
  #!/bin/bash
  #SBATCH --gpus-per-node=a100:1
  #SBATCH --cpus-per-task=12
  #SBATCH --mem=120G
  #SBATCH --time=05:00:00

  python3 classify.py

program:
  command: classify.py
  memory: 12G
  gpu: {time: 4h, use: 0.2, memory: 8G}

goal:
  max_charge: 5

hints:
  - en: The instance must hold the 8 GB that the program puts on the GPU.
    fr: L’instance doit pouvoir contenir les 8 Go que le programme place sur le GPU.
    ko: 인스턴스의 메모리는 프로그램이 GPU에 올리는 8 GB보다 커야 합니다.
  - en: Write the instance's name in place of `a100`.
    fr: Écrivez le nom de l’instance à la place de `a100`.
    ko: |
      `a100` 자리에 인스턴스 이름을 쓰십시오.
  - en: |
      A smaller GPU comes with fewer cores and less memory: 3 cores and 31 GB for `a100_2g.10gb`. More than that raises the charge.
    fr: |
      Un GPU plus petit donne droit à moins de cœurs et de mémoire : 3 cœurs et 31 Go pour `a100_2g.10gb`. Au-delà, le décompte augmente.
    ko: GPU가 작으면 딸린 코어와 메모리도 적습니다. `a100_2g.10gb`의 몫은 코어 3개와 31 GB이며, 이를 넘으면 과금이 늘어납니다.

answer: |
  #!/bin/bash
  #SBATCH --gpus-per-node=a100_2g.10gb:1
  #SBATCH --cpus-per-task=3
  #SBATCH --mem=16G
  #SBATCH --time=05:00:00

  python3 classify.py

why:
  en: A program that leaves most of a GPU idle runs about as fast on a part of it. Choose the smallest instance whose memory is enough, and cut the cores and memory with it.
  fr: Un programme qui laisse l’essentiel d’un GPU inactif va à peu près aussi vite sur une fraction de celui-ci. Choisissez la plus petite instance dont la mémoire suffit, et réduisez en même temps les cœurs et la mémoire.
  ko: GPU 사용률이 낮은 프로그램은 GPU의 일부만으로도 거의 같은 속도로 실행됩니다. 메모리가 충분한 가장 작은 인스턴스를 고르고, 코어와 메모리도 함께 줄이십시오.
