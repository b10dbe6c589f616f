# The node of real-node.conf. Its jobs last seconds, so they count as long enough to measure.
format: 1
id: real-node
name: Real node
slurm: "22.05"
units: [{id: billing, name: billing}]
gpus: [{type: a100, label: A100}]
allocation: {default_memory_per_cpu: 256M}
thresholds: {shortest_useful_run: 2s}
partitions:
  - {routed: true, charge: &rule {unit: billing, rate: 1000, per: {cores: 1, memory: 4G}}, nodes: [{count: 1, cores: 32, memory: 128000M}]}
  - {routed: true, charge: *rule, nodes: [{count: 1, cores: 32, memory: 128000M, gpus: 1, gpu: a100}]}
