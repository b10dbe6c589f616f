format: 1
extends: narval
id: workshop
name: {en: Workshop, fr: Atelier}
presets: {account: def-lab, reservation: school}
