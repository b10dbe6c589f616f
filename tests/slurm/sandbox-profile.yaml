# The default layout of slurm-sandbox, on which the experiments in sbatch-facts.jsonl were run. Synthetic hardware.
format: 1
id: sandbox
name: Sandbox
slurm: "22.05"
units: [{id: billing, name: billing}]
gpus: [{type: a100, label: A100}]
allocation: {default_memory_per_cpu: 256M}
every_partition: {default_time: 1h}
partitions:
  - name: cpu
    routed: true
    charge: {unit: billing, per: {cores: 1, memory: 4G}}
    nodes: [{count: 16, cores: 64, memory: 249G}]
  - name: gpu
    charge: {unit: billing, rate: 1000, per: {gpus: 1, cores: 12, memory: 124.5G}}
    nodes: [{count: 8, cores: 48, memory: 498G, gpus: 4, gpu: a100}]
