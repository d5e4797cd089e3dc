- id: cover-lint
  name: cover lint
  description: Check battle maps and their expectations.
  entry: cover lint --only-maps
  language: python
  files: '(^|/)maps/.*\.(ya?ml|json|txt|md|markdown)$|\.(dd2vtt|uvtt|df2vtt)$'
  require_serial: true  # cover spreads the files over the cores itself
