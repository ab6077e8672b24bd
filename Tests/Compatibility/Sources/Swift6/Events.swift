import CairoCanvas

/// Shows a dot once the content has set the flag.
private struct Signal<Content: View>: View {
    @ViewBuilder var content: (Binding<Bool>) -> Content
    @State private var isSet: Bool

    init(@ViewBuilder content: @escaping (Binding<Bool>) -> Content) {
        self.content = content
        _isSet = State(initialValue: false)
    }

    var body: some View {
        ZStack(alignment: .topLeading) {
            Circle().frame(width: 9, height: 9).opacity(isSet ? 1 : 0)
            content($isSet).frame(maxWidth: .infinity, maxHeight: .infinity)
        }
    }
}

private struct Delayed: View {
    @Binding var isSet: Bool

    var body: some View {
        Subject().onAppear {
            DispatchQueue.main.asyncAfter(deadline: .now() + 0.2) { isSet = true }
        }
    }
}

/// Its closure keeps it from being `Sendable`.
private struct Reporting: ViewModifier {
    let onDone: () -> Void

    func body(content: Content) -> some View {
        content.onAppear { DispatchQueue.main.asyncAfter(deadline: .now() + 0.2) { onDone() } }
    }
}

private struct Waking: View {
    @Environment(\.colorScheme) private var colorScheme
    @StateObject private var model = Model()

    var body: some View {
        Text("\(model.count)").onAppear {
            Task {
                try await Task.sleep(for: .seconds(0.2))
                model.count += 1
            }
        }
    }
}

private struct Ticking: View {
    @State private var ticks = 0
    private let timer = Timer.publish(every: 0.1, on: .main, in: .common).autoconnect()

    var body: some View { Text("\(ticks)").onReceive(timer) { _ in ticks += 1 } }
}

private struct Scheduled: View {
    @State private var ticks = 0

    var body: some View {
        Text("\(ticks)").onAppear {
            Timer.scheduledTimer(withTimeInterval: 0.1, repeats: true) { _ in ticks += 1 }
        }
    }
}

private struct Sleeping: View {
    @State private var isAwake = false

    var body: some View {
        Subject().opacity(isAwake ? 1 : 0.2).task {
            try? await Task.sleep(nanoseconds: 200_000_000)
            isAwake = true
        }
    }
}

private struct Vanishing: View {
    @Binding var isGone: Bool
    @State private var isShown = true

    var body: some View {
        ZStack {
            Subject().onTapGesture { isShown = false }
            if isShown { Color.clear.frame(width: 1, height: 1).offset(x: 70).onDisappear { isGone = true } }
        }
    }
}

@Observable private final class Counter {
    var count = 0
}

private struct Observing: View {
    @State private var counter = Counter()
    @State private var change = 0

    var body: some View {
        Button("Add") { counter.count += 1 }
            .overlay(alignment: .top) { Text("\(change)").offset(y: -30) }
            .onChange(of: counter.count) { old, new in change = new - old }
    }
}

private final class Model: ObservableObject {
    @Published var count = 0
}

private struct Owning: View {
    @StateObject private var model = Model()

    var body: some View { Watching(model: model).environmentObject(model) }
}

private struct Watching: View {
    @ObservedObject var model: Model
    @EnvironmentObject private var shared: Model

    var body: some View { Button("Count \(model.count)") { shared.count += 1 } }
}

var eventSamples: [Sample] {
    [
        Sample("onTapGesture") { Signal { flag in Subject().onTapGesture { flag.wrappedValue = true } } },
        Sample("tapped Button") { Signal { flag in Button("Go") { flag.wrappedValue.toggle() } } },
        Sample("tapped Toggle") { Signal { Toggle("On", isOn: $0).labelsHidden() } },
        Sample("DragGesture(minimumDistance: 0)") {
            Signal { flag in
                Subject().gesture(DragGesture(minimumDistance: 0).onEnded { _ in flag.wrappedValue = true })
            }
        },
        Sample("asyncAfter, @Binding") { Signal { Delayed(isSet: $0) } },
        Sample("asyncAfter in a modifier") {
            Signal { flag in Subject().modifier(Reporting { flag.wrappedValue = true }) }
        },
        Sample("Task in a view with a model") { Waking() },
        Sample("onDisappear") { Signal { Vanishing(isGone: $0) } },
        Sample("Timer.publish, onReceive") { Ticking() },
        Sample("scheduledTimer") { Scheduled() },
        Sample("task, Task.sleep") { Sleeping() },
        Sample("@Observable, onChange") { Observing() },
        Sample("ObservableObject") { Owning() },
    ]
}
