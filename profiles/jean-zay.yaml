format: 1
id: jean-zay
name: Jean Zay
organisation: IDRIS
about:
  en: The CNRS supercomputer. CPU, V100, A100 and H100 hours are separate budgets. Memory comes with the cores, and a job on several nodes pays for them whole.
  fr: Le supercalculateur du CNRS. Les heures CPU, V100, A100 et H100 sont des attributions distinctes. La mémoire vient avec les cœurs, et un job sur plusieurs nœuds les paie en entier.
  ko: CNRS의 슈퍼컴퓨터입니다. CPU, V100, A100, H100 시간은 각각 별도의 할당량입니다. 메모리는 코어 수에 따라 할당되며, 여러 노드를 쓰는 작업은 노드 전체가 과금됩니다.
cluster_names: [jean-zay, jeanzay]
clues: [[Jean Zay], [jean-zay], ["@cpu"], ["@v100"], ["@a100"], ["@h100"], [qos_cpu-], [qos_gpu-], [qos_gpu_], [gpu_p13], [gpu_p2], [cpu_p1], [IDRPROJ], [JOBSCRATCH]]
checked: 2026-10
sources:
  - {title: Comptabilité des heures de calcul, url: "http://www.idris.fr/docs/jean-zay/gestion-compte/heures-calcul"}
  - {title: Partitions CPU, url: "http://www.idris.fr/docs/jean-zay/slurm/slurm_partitions_cpu"}
  - {title: Partitions GPU, url: "http://www.idris.fr/docs/jean-zay/slurm/slurm_partitions_gpu"}
unverified:
  - en: The QoS limits, node counts and most memory sizes come from a digest of the IDRIS pages, not from the pages themselves.
    fr: Les limites des QoS, les nombres de nœuds et la plupart des tailles de mémoire viennent d’un résumé des pages de l’IDRIS, et non des pages elles-mêmes.
    ko: QoS 제한, 노드 수, 대부분의 메모리 크기는 IDRIS 원문이 아닌 요약 자료에서 가져왔습니다.

units:
  - {id: cpu-hours, name: {en: CPU hours (h.cpu), fr: heures CPU (h.cpu), ko: CPU 시간(h.cpu)}, counts_core_equivalents: true}
  - {id: v100-hours, name: {en: V100 hours (h.gpu), fr: heures V100 (h.gpu), ko: V100 시간(h.gpu)}}
  - {id: a100-hours, name: {en: A100 hours (h.gpu), fr: heures A100 (h.gpu), ko: A100 시간(h.gpu)}}
  - {id: h100-hours, name: {en: H100 hours (h.gpu), fr: heures H100 (h.gpu), ko: H100 시간(h.gpu)}}

allocation:
  memory_with_cores: 1

gpus:
  - {type: v100-32g, label: {en: V100 32 GB, fr: V100 32 Go, ko: V100 32 GB}, memory: 32G}
  - {type: v100-16g, label: {en: V100 16 GB, fr: V100 16 Go, ko: V100 16 GB}, memory: 16G}
  - {type: a100, label: {en: A100 80 GB, fr: A100 80 Go, ko: A100 80 GB}, memory: 80G}
  - {type: h100, label: {en: H100 80 GB, fr: H100 80 Go, ko: H100 80 GB}, memory: 80G}
  - {type: p6000, label: Quadro P6000}
  - {type: v100, label: V100}

qos:
  - {name: qos_cpu-t3, max_time: 20h, max_cores: 10240, about: &usual {en: the usual one, fr: la QoS habituelle, ko: 일반 작업용}}
  - {name: qos_cpu-t4, max_time: 100h, max_cores: 160, about: &long {en: for long jobs, fr: pour les longs jobs, ko: 장시간 작업용}}
  - {name: qos_cpu-dev, max_time: 2h, max_cores: 5120, about: &tests {en: "for tests, with priority", fr: "pour les tests, prioritaire", ko: "테스트용, 높은 우선순위"}}
  - {name: qos_gpu-t3, max_time: 20h, max_gpus: 640, about: *usual}
  - {name: qos_gpu-t4, max_time: 100h, max_gpus: 16, about: *long}
  - {name: qos_gpu-dev, max_time: 2h, max_gpus: 32, about: *tests}
  - {name: qos_gpu_a100-t3, max_time: 20h, max_gpus: 128, about: *usual}
  - {name: qos_gpu_a100-dev, max_time: 2h, max_gpus: 32, about: *tests}
  - {name: qos_gpu_h100-t3, max_time: 20h, max_gpus: 512, about: *usual}
  - {name: qos_gpu_h100-t4, max_time: 100h, max_gpus: 16, about: *long}
  - {name: qos_gpu_h100-dev, max_time: 2h, max_gpus: 32, about: *tests}

every_partition:
  default_time: 10min
  max_time: 100h
  whole_nodes: when-several
  charge:
    unit: cpu-hours
    per: {cores: 1}
    estimate: for-fractions
    assumption:
      en: IDRIS does not say how a fraction of a GPU is rounded. It is counted here as it is; rounded up, it would cost more.
      fr: L’IDRIS ne dit pas comment une fraction de GPU est arrondie. Elle est comptée ici telle quelle ; arrondie au-dessus, elle coûterait plus.
      ko: IDRIS는 GPU의 소수 부분을 어떻게 처리하는지 밝히지 않았습니다. 여기서는 그대로 계산하며, 올림할 경우 과금이 더 큽니다.

partitions:
  - name: cpu_p1
    routed: true
    account_suffix: "@cpu"
    qos: [qos_cpu-t3, qos_cpu-t4, qos_cpu-dev]
    charge: {estimate: never}
    nodes: [{count: 720, cores: 40, threads_per_core: 2, memory: 156G}]
  - name: gpu_p13
    routed: true
    account_suffix: "@v100"
    qos: &v100qos [qos_gpu-t3, qos_gpu-t4, qos_gpu-dev]
    fallbacks: [gpu_p2]
    charge: {unit: v100-hours, per: {gpus: 1, cores: 10}}
    nodes:
      - {count: 270, cores: 40, threads_per_core: 2, memory: 156G, gpus: 4, gpu: v100-32g, features: [v100-32g]}
      - {count: 126, cores: 40, threads_per_core: 2, memory: 156G, gpus: 4, gpu: v100-16g, features: [v100-16g]}
  - name: gpu_p2
    account_suffix: "@v100"
    qos: *v100qos
    fallbacks: [gpu_p2l]
    charge: &p2charge {unit: v100-hours, per: {gpus: 1, cores: 3}}
    nodes:
      - &p2s {count: 20, cores: 24, threads_per_core: 2, memory: 360G, gpus: 8, gpu: v100-32g}
      - &p2l {count: 11, cores: 24, threads_per_core: 2, memory: 720G, gpus: 8, gpu: v100-32g}
  - {name: gpu_p2s, account_suffix: "@v100", qos: *v100qos, fallbacks: [gpu_p2l], charge: *p2charge, nodes: [*p2s]}
  - {name: gpu_p2l, account_suffix: "@v100", qos: *v100qos, charge: *p2charge, nodes: [*p2l]}
  - name: gpu_p5
    routed: true
    constraint: a100
    account_suffix: "@a100"
    qos: [qos_gpu_a100-t3, qos_gpu_a100-dev]
    modules: [arch/a100]
    max_time: 20h
    charge: {unit: a100-hours, per: {gpus: 1, cores: 8}}
    nodes: [{count: 52, cores: 64, threads_per_core: 2, memory: 468G, gpus: 8, gpu: a100, features: [a100]}]
  - name: gpu_p6
    routed: true
    constraint: h100
    account_suffix: "@h100"
    qos: [qos_gpu_h100-t3, qos_gpu_h100-t4, qos_gpu_h100-dev]
    modules: [arch/h100]
    charge: {unit: h100-hours, per: {gpus: 1, cores: 24}}
    nodes: [{count: 364, cores: 96, threads_per_core: 2, memory: 468G, gpus: 4, gpu: h100, features: [h100]}]
  - name: prepost
    use: special
    about: {en: "pre- and post-processing, not charged", fr: "pré- et post-traitement, non décompté", ko: "전처리·후처리용, 과금 없음"}
    default_time: 2h
    max_time: 20h
    charge: &free {rate: 0, estimate: never}
    nodes: [{count: 4, cores: 48, threads_per_core: 2, memory: 2880G, gpus: 1, gpu: v100}]
  - name: visu
    use: special
    about: {en: "visualisation, not charged", fr: "visualisation, non décomptée", ko: "시각화용, 과금 없음"}
    max_time: 4h
    charge: *free
    nodes: [{count: 5, cores: 40, threads_per_core: 2, gpus: 1, gpu: p6000}]
  - name: compil
    use: special
    about: &compiling {en: "compiling, not charged", fr: "compilation, non décomptée", ko: "컴파일용, 과금 없음"}
    default_time: 2h
    max_time: 20h
    charge: *free
    nodes:
      - {count: 3, cores: 10, threads_per_core: 2}
      - {cores: 48, threads_per_core: 2}
  - {name: compil_h100, use: special, about: *compiling, default_time: 2h, max_time: 20h, charge: *free, nodes: [{count: 1, cores: 96, threads_per_core: 2}]}
  - name: archive
    use: special
    about: {en: "archiving, not charged", fr: "archivage, non décompté", ko: "보관 작업용, 과금 없음"}
    default_time: 2h
    max_time: 20h
    charge: *free
    nodes: [{count: 4, cores: 48, threads_per_core: 2}]

questions:
  account:
    example: abc
    help:
      en: Your project's short name; the hour type is added for you. Run idrproj on Jean Zay to list yours. Needed if you have several projects or several types of hours.
      fr: Le nom court de votre projet ; le type d’heures est ajouté pour vous. Lancez idrproj sur Jean Zay pour lister les vôtres. Nécessaire si vous avez plusieurs projets ou plusieurs types d’heures.
      ko: 프로젝트의 약칭입니다. 시간 유형은 자동으로 붙습니다. Jean Zay에서 idrproj를 실행하면 목록을 볼 수 있습니다. 프로젝트나 시간 유형이 여러 개이면 필요합니다.

script:
  gpu_option: gres
  interactive: srun
  job_folder_variable: JOBSCRATCH
  budget_command: idracct

checks:
  prefer-srun: {}
