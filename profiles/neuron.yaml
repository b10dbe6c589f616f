format: 1
id: neuron
name: Neuron
organisation: KISTI
about:
  en: KISTI's GPU system, in Korea. Nodes are shared, memory comes with the cores, and time is priced in SRU.
  fr: Le système GPU du KISTI, en Corée. Les nœuds sont partagés, la mémoire vient avec les cœurs et le temps est facturé en SRU.
  ko: KISTI의 GPU 시스템(뉴론)입니다. 공유 노드 정책을 따르고, 메모리는 코어 수에 따라 할당되며, SRU 단위로 과금합니다.
cluster_names: [neuron]
clues: [[KISTI], [뉴론], [cas_v100], [amd_a100], [amd_h100_], [amd_h200], [eme_h200], [gh200_1], [field=, appl=]]
checked: 2026-08
sources:
  - {title: Neuron user guide, url: "https://docs-ksc.gitbook.io/neuron-user-guide/system/running-jobs-through-scheduler-slurm"}
  - {title: Current prices, url: "https://www.ksc.re.kr/jwjg/gjbg/yggsg"}
unverified:
  - en: The memory of a node is official for cas_v100nv_8 only. Discounts and tax are unknown.
    fr: La mémoire d’un nœud n’est officielle que pour cas_v100nv_8. Les remises et les taxes sont inconnues.
    ko: 노드 메모리의 공식 수치는 cas_v100nv_8에만 있습니다. 할인과 세금은 알 수 없습니다.

units:
  - {id: sru, name: SRU, price: 10000, currency: KRW}

allocation:
  memory_with_cores: 0.95
  cores_raised_to_gpu_share: true
  max_interactive_time: 8h

gpus:
  - {type: v100, label: {en: V100 32 GB, fr: V100 32 Go, ko: V100 32 GB}, memory: 32G}
  - {type: a100, label: {en: A100 80 GB, fr: A100 80 Go, ko: A100 80 GB}, memory: 80G}
  - {type: h100, label: H100}
  - {type: h200, label: {en: H200 141 GB, fr: H200 141 Go, ko: H200 141 GB}, memory: 141G}
  - {type: gh200, label: {en: GH200 96 GB, fr: GH200 96 Go, ko: GH200 96 GB}, memory: 96G}

every_partition:
  default_time: 48h
  max_time: 48h
  charge:
    unit: sru
    estimate: for-fractions
    assumption:
      en: KISTI prices whole nodes, and does not say how a part of one is counted. The larger of the shares of cores and of GPUs is assumed.
      fr: Le KISTI tarife des nœuds entiers, sans dire comment une partie de nœud est comptée. On retient la plus grande des parts de cœurs et de GPU.
      ko: KISTI는 노드 단위 요율만 공개하며 노드 일부의 계산 방법은 밝히지 않았습니다. 코어 비율과 GPU 비율 중 큰 쪽으로 가정합니다.

# The bundle is a whole node, and the rate is KISTI's SRU for a node-hour.
partitions:
  - name: cas_v100_4
    max_cores_per_gpu: 10
    charge: {rate: 0.14263, per: {cores: 40, gpus: 4}}
    nodes:
      - count: 11
        cores: 40
        memory: 384000M
        gpus: 4
        gpu: v100
        note: &assumedMemory
          en: This node's memory is not in KISTI's current guide; the figure is unverified.
          fr: La mémoire de ce nœud ne figure pas dans le guide actuel du KISTI ; le chiffre n’est pas vérifié.
          ko: 이 노드의 메모리는 현재 KISTI 지침서에 없어 확인되지 않은 수치입니다.
  - name: cas_v100_2
    max_cores_per_gpu: 16
    charge: {rate: 0.08312, per: {cores: 32, gpus: 2}}
    nodes: [{count: 2, cores: 32, memory: 384000M, gpus: 2, gpu: v100, note: *assumedMemory}]
  - name: cas_v100nv_4
    max_cores_per_gpu: 10
    charge: {rate: 0.14263, per: {cores: 40, gpus: 4}}
    nodes: [{count: 4, cores: 40, memory: 384000M, gpus: 4, gpu: v100, note: *assumedMemory}]
  - name: cas_v100nv_8
    max_cores_per_gpu: 4
    charge: {rate: 0.24992, per: {cores: 32, gpus: 8}}
    nodes: [{count: 5, cores: 32, memory: 384000M, gpus: 8, gpu: v100}]
  - name: amd_a100nv_8
    max_cores_per_gpu: 8
    charge: {rate: 0.33336, per: {cores: 64, gpus: 8}}
    nodes: [{count: 9, cores: 64, memory: 962G, gpus: 8, gpu: a100, note: *assumedMemory}]
  - name: amd_a100_4
    max_cores_per_gpu: 16
    charge: {rate: 0.19951, per: {cores: 64, gpus: 4}}
    nodes: [{count: 1, cores: 64, gpus: 4, gpu: a100}]
  - name: amd_h100_2
    max_cores_per_gpu: 24
    charge: {rate: 0.18506, per: {cores: 48, gpus: 2}}
    nodes: [{count: 3, cores: 48, gpus: 2, gpu: h100}]
  # The guide's two pages disagree on how many H200 nodes there are, so no count is given.
  - name: eme_h200nv_8
    max_cores_per_gpu: 12
    charge: {rate: 0.90848, per: {cores: 96, gpus: 8}}
    nodes: [{cores: 96, gpus: 8, gpu: h200}]
  - name: amd_h200nv_8
    max_cores_per_gpu: 8
    charge: {rate: 0.90848, per: {cores: 96, gpus: 8}}
    nodes: [{cores: 96, gpus: 8, gpu: h200}]
  - name: gh200_1
    about: {en: "ARM; load the modules that start with ARM_", fr: "ARM ; chargez les modules en ARM_", ko: "ARM, ARM_로 시작하는 모듈 사용"}
    charge: {rate: 0.11354, per: {cores: 72, gpus: 1}}
    nodes: [{count: 1, cores: 72, gpus: 1, gpu: gh200}]
  - name: cpu
    former_names: [skl]
    charge: {rate: 0.02112, per: {cores: 48}}
    nodes: [{count: 7, cores: 48}]
  - name: bigmem
    about: {en: large memory, fr: grande mémoire, ko: 대용량 메모리}
    charge:
      per: {cores: 48}
      estimate: always
      assumption:
        en: The four bigmem nodes differ in size and rate, from 0.01624 to 0.0432 SRU an hour. The price is for the share of the first that fits.
        fr: Les quatre nœuds bigmem diffèrent en taille et en tarif, de 0,01624 à 0,0432 SRU par heure. Le prix est celui de la part du premier qui convient.
        ko: bigmem 노드 네 대는 크기와 요율(시간당 0.01624~0.0432 SRU)이 서로 다릅니다. 요청에 맞는 첫 노드의 점유 비율로 계산했습니다.
    # Each rate is for 48 cores: the node's own rate × 48 ÷ its cores.
    nodes:
      - {cores: 48, rate: 0.0432}
      - {cores: 56, memory: 768000M, rate: 0.01392, note: *assumedMemory}
      - {cores: 24, memory: 1536000M, rate: 0.0648, note: *assumedMemory}
      - {cores: 48, rate: 0.02832}

questions:
  comment:
    help:
      en: KISTI requires a field and a program for every job. Run showappl on Neuron for what the codes mean; misc is “other”.
      fr: Le KISTI exige un domaine et un programme pour chaque job. Lancez showappl sur Neuron pour le sens des codes ; misc signifie « autre ».
      ko: 모든 작업에 분야(field)와 프로그램(appl)이 필요합니다. 코드의 의미는 Neuron에서 showappl로 확인할 수 있으며, misc는 기타를 뜻합니다.
    fields:
      - key: field
        label: {en: Research field, fr: Domaine de recherche, ko: 분야}
        default: misc
        values: [misc, aac, agenticai, agf, aim, bio, bns, caa, che, chem, cse, cte, cv, eee, ees, efficientai, ere, finai,
          healthai, hum, ict, mae, math, med, mse, multimodal, ne, nlp, phys, qst, recsys, robotics, sciai, speech, ss]
      - key: appl
        label: {en: Program, fr: Programme, ko: 프로그램}
        default: misc
        values: [misc, in_house, abaqus, amber, ansys, berkeleygw, bwa, castep, cesm, cgyro, charmm, cp2k, deepspeed,
          fhi_aims, fvcom, gadget, gatk, gaussian, geant4, gotpm, gpaw, grims, gromacs, jax, jupyter, kflow, lammps,
          ls-dyna, materials_studio, matlab, megatron-lm, mfdn, mom, mpas, msc_one, namd, nw_chem, ollama, openfoam,
          openmm, openmx, orca, pyfr, pytorch, pytorch-ddp, pytorch-fsdp, q-chem, qmcpack, quantum_espresso, r, ramses,
          raspa, roms, rosetta, siesta, star-ccm, su2, tensorflow, tensorrt, triton, vasp, vllm, wannier90, wien2k, wrf, xtb]
        former_values: {inhouse: in_house, qe: quantum_espresso, R: r, etc: misc}

script:
  gpu_option: gres
  always_tasks_per_node: true
  always_cpus_per_task: true
  submit_folder: /scratch/$USER

checks:
  fewer-cores-than-gpus: {}
  no-time-limit: {severity: advice}
  memory-option:
    severity: warning
  too-many-cores-per-gpu:
    severity: warning
    note:
      en: KISTI's guide allows more, but users reported such refusals in 2026.
      fr: Le guide du KISTI en autorise davantage, mais des utilisateurs ont signalé de tels refus en 2026.
      ko: KISTI 지침서는 더 많은 코어를 허용하지만, 2026년에 이런 요청이 거부되었다는 사용자 보고가 있습니다.
  gpu-partition-without-gpu:
    note:
      en: KISTI's guide shows such jobs, but users reported in 2026 that they are refused.
      fr: Le guide du KISTI montre de tels jobs, mais des utilisateurs ont signalé en 2026 qu’ils sont refusés.
      ko: KISTI 지침서에는 이런 예제가 있지만, 2026년에 거부되었다는 사용자 보고가 있습니다.
