format: 1
id: generic
name: {en: Any Slurm cluster, fr: Autre grappe Slurm, ko: 일반 Slurm 클러스터}
about:
  en: Stock Slurm, with no limits and no known hardware. It counts core-hours and GPU hours.
  fr: Slurm standard, sans limites ni matériel connu. Les heures-cœur et les heures GPU sont comptées.
  ko: 제한이나 하드웨어 정보가 없는 기본 Slurm입니다. 코어 시간과 GPU 시간을 계산합니다.
sources:
  - {title: sbatch manual, url: "https://slurm.schedmd.com/sbatch.html"}

units:
  - id: core-hours
    name: {en: core-hours, fr: heures-cœur, ko: 코어 시간}
    name_of_one: {en: core-hour, fr: heure-cœur, ko: 코어 시간}

allocation:
  other_partitions: true

every_partition:
  charge: {unit: core-hours, per: {cores: 1}}

partitions:
  - {routed: true, nodes: [{}]}
  - {routed: true, nodes: [{gpus: unknown}]}

questions:
  account:
    help:
      en: "Leave it empty to use your default account. To list yours: sacctmgr show assoc user=$USER"
      fr: "Laissez vide pour utiliser votre compte par défaut. Pour lister les vôtres : sacctmgr show assoc user=$USER"
      ko: "비워 두면 기본 계정을 사용합니다. 계정 목록 확인: sacctmgr show assoc user=$USER"
  partition:
    help:
      en: "Leave these empty unless your site's guide asks for them. To list the partitions: sinfo --summarize"
      fr: "Laissez ces champs vides, sauf si le guide de votre centre les demande. Pour lister les partitions : sinfo --summarize"
      ko: "센터 지침서에서 요구하지 않으면 비워 둡니다. 파티션 목록 확인: sinfo --summarize"

script:
  gpu_option: gres

checks:
  no-time-limit: {severity: advice}
