import BenchmarkSupport
import CairoCanvas

if isSelected("Ways in") { try benchmarkWaysIn() }
if isSelected("Growth") { try benchmarkGrowth() }
if isSelected("Particles") { try benchmarkParticles() }
