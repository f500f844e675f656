version: 1
entries:
  - id: model:verge
    title: verge
    summary: verge
    distinguishes: 'Draft: verge'
    use_when:
      - 'Its steps: Buffer features by a distance.'
    requests:
      - verge
    facets:
      inputs:
        - accepts:
            - vector
      produces:
        - polygon
        - table
    draft: true
    rules:
      measures: planar
      needs:
        - model:verge
        - native:buffer
    parameters:
      layer:
        note: Layer
      zones:
        note: zones
    unverified: 'A draft: its words and facets are not reviewed, and it has no example.'
