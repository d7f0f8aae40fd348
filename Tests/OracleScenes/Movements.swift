import Caustic

struct Pose {
    var lift = 0.0
    var turn = Angle.zero
}

struct Switch: View {
    @Binding var isOn: Bool
    @State private var flips = 0

    var body: some View {
        Capsule()
            .fill(isOn ? .green : .gray)
            .frame(width: 60, height: 30)
            .overlay(alignment: isOn ? .trailing : .leading) { Text("\(flips)").padding(4).background(.white) }
            .animation(.bouncy, value: isOn)
            .onChange(of: isOn) { flips += 1 }
            .onTime(0.4) { isOn.toggle() }
            .onTime(1) { isOn.toggle() }
    }
}

struct Fan: Shape {
    var start = 0.0
    var end = 0.0

    var animatableData: AnimatablePair<Double, Double> {
        get { AnimatablePair(start, end) }
        set {
            start = newValue.first
            end = newValue.second
        }
    }

    func path(in rect: CGRect) -> Path {
        Path { path in
            let centre = CGPoint(x: rect.midX, y: rect.midY)
            path.move(to: centre)
            path.addArc(
                center: centre, radius: 20, startAngle: .degrees(start), endAngle: .degrees(end), clockwise: false)
        }
    }
}

struct Movements: View {
    @State private var isOn = false
    @State private var items = [1, 2, 3]

    var body: some View {
        VStack {
            Switch(isOn: $isOn)
            Fan(start: isOn ? 40 : 0, end: isOn ? 300 : 90).animation(.easeIn(duration: 0.8).delay(0.1), value: isOn)
            HStack {
                ForEach(items, id: \.self) { item in
                    Text("\(item)").transition(.asymmetric(insertion: .scale, removal: .slide.combined(with: .opacity)))
                }
            }
            Circle().fill(.orange).phaseAnimator([0.4, 1, 0.7], trigger: isOn) { view, scale in
                view.scaleEffect(scale)
            } animation: { _ in
                .snappy(duration: 0.3)
            }
            Rectangle().frame(width: 20, height: 20).keyframeAnimator(initialValue: Pose()) { view, pose in
                view.rotationEffect(pose.turn).offset(y: -pose.lift)
            } keyframes: { _ in
                KeyframeTrack(\.lift) {
                    CubicKeyframe(12, duration: 0.4)
                    SpringKeyframe(0, duration: 0.6, spring: .bouncy)
                }
                KeyframeTrack(\.turn) { LinearKeyframe(Angle.degrees(90), duration: 0.9) }
            }
            TimelineView(.animation) { Text("\(Int($0.date.timeIntervalSinceReferenceDate * 10))") }
        }
        .frame(width: 120, height: 240)
        .onAppear { withAnimation(.linear(duration: 1)) { items.append(4) } }
        .onTime(2) { withAnimation(.easeInOut(duration: 0.7)) { items.removeAll { $0 == 2 } } }
    }
}
