# What other releases of torch do on purpose. 2.4.0, 2.13.0 and 2.16.0 were tried.
framework: torch
conventions:
  angle:
    negative_zero:
      summary: A real x is negative if its sign bit is set, so the angle of -0 is pi.
      source: Inductor's decomposition of angle in 2.16.0, whose comment tells -0 from 0.
      versions: ">2.13"
      when: x.dtype in floats
      reference: complexes.angle_as_complex
