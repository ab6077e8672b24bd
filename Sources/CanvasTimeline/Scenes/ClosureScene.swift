import Foundation

/// A picture that depends only on the frame.
struct ClosureScene: Scene {
    let draw: @Sendable (inout GraphicsContext, CGSize, Frame) throws -> Void

    var summary: String { "a closure" }

    func makeSource(for plan: RenderPlan, caller: Caller) -> any FrameSource { Source(scene: self, plan: plan) }

    private final class Source: FrameSource {
        private let scene: ClosureScene
        private let plan: RenderPlan

        var startDate: Date { plan.fixedStartDate }

        init(scene: ClosureScene, plan: RenderPlan) {
            self.scene = scene
            self.plan = plan
        }

        func exposures(ofFrame index: Int) -> [Exposure] {
            plan.times(ofFrame: index).map { (time: Double) -> Exposure in
                let frame: Frame = plan.frame(index, at: time, startDate: startDate)
                return { [scene, size = plan.page.size] in .live { try scene.draw(&$0, size, frame) } }
            }
        }
    }
}
