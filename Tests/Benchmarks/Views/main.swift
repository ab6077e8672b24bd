import BenchmarkSupport
import CairoCanvas

if isSelected("shapes") { try benchmarkShapeViews() }
if isSelected("growth") { try benchmarkGrowth() }
if isSelected("animation") { try benchmarkAnimatingViews() }
if isSelected("endurance") { try benchmarkLongRun() }
