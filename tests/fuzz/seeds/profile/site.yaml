format: 1
id: lac
name: Lac
units: [{id: hours, name: hours, price: 2.5, currency: EUR, counts_core_equivalents: true}]
allocation: {default_memory_per_cpu: 256M, max_array_tasks: 1000, time_bins: [3h, 1d], cores_raised_to_gpu_share: true}
gpus:
  - {type: a100, label: A100, memory: 40G, advised_cores: 12}
  - {type: half, label: Half, instance_of: a100, share: 0.5, compute: 0.4, memory: 20G}
qos: [{name: short, max_time: 2h, max_cores: 64}]
every_partition: {max_time: 7d, charge: &charge {unit: hours, per: {cores: 1, memory: 4G}}}
partitions:
  - {name: main, routed: true, qos: [short], whole_nodes: when-several, nodes: [{count: 4, cores: 32, threads_per_core: 2, memory: 128G}]}
  - {name: gpu, max_cores_per_gpu: 12, charge: {rate: 4, per: {gpus: 1, cores: 12}}, nodes: [{cores: 48, memory: 500G, gpus: 4, gpu: a100}]}
script: {gpu_option: gres, interactive: srun}
checks: {conda: {severity: warning}}
