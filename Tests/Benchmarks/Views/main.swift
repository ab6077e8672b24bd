import BenchmarkSupport
import CairoCanvas

if isSelected("shapes") { try benchmarkShapeViews() }
if isSelected("growth") { try benchmarkGrowth() }
if isSelected("animation") { try benchmarkAnimatingViews() }
if isSelected("updates") { try benchmarkUpdates() }
if isSelected("endurance") { try benchmarkLongRun() }
