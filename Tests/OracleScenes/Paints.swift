import Caustic

/// Goes up in steps, and counts its frames.
struct Stairs: CustomAnimation {
    struct Frames<Value: VectorArithmetic>: AnimationStateKey {
        static var defaultValue: Self { Frames(last: .zero) }

        var count = 0
        var last: Value
    }

    var steps = 4.0

    func animate<V: VectorArithmetic>(value: V, time: TimeInterval, context: inout AnimationContext<V>) -> V? {
        guard time < 2, value != .zero, context.environment.isEnabled else { return nil }
        let stair = value.scaled(by: (time / 2 * steps).rounded(.down) / steps)
        let eased = context.state[Frames<V>.self].last.interpolated(towards: stair, amount: 0.25)
        context.state[Frames<V>.self].count += 1
        context.state[Frames<V>.self].last = eased
        context.isLogicallyComplete = context.state[Frames<V>.self].count > 10
        return eased + V.zero
    }
}

struct Hurried: CustomAnimation {
    let base: Animation

    func animate<V>(value: V, time: TimeInterval, context: inout AnimationContext<V>) -> V? where V: VectorArithmetic {
        base.animate(value: value, time: time * time, context: &context)
    }

    func shouldMerge<V>(previous: Animation, value: V, time: TimeInterval, context: inout AnimationContext<V>) -> Bool
    where V: VectorArithmetic {
        previous == Animation(self)
    }
}

extension Animation {
    static var stairs: Animation { Animation(Stairs()) }
}

enum HasteKey: TransactionKey {
    static let defaultValue = 1.0
}

extension Transaction {
    var haste: Double {
        get { self[HasteKey.self] }
        set { self[HasteKey.self] = newValue }
    }
}

struct Paints: View {
    @State private var step = 0

    private var isLater: Bool { step > 0 }

    var body: some View {
        VStack {
            HStack { meshes }
            HStack { shapes }
            HStack { loaded }
            HStack { moving }
        }
        .frame(width: 320, height: 280)
        .background(.white)
        .onTime(0.1) { withAnimation(.easeInOut(duration: 1)) { step = 1 } }
        .onTime(0.4) { withTransaction(\.haste, 0.3) { step = 2 } }
    }

    @ViewBuilder private var meshes: some View {
        let middle = SIMD2<Float>(0.5, 0.5) + SIMD2(x: 0.2, y: -0.1) * (isLater ? 1 : -1)
        MeshGradient(
            width: 3, height: 3,
            points: [[0, 0], [0.5, 0], [1, 0], .init(0, 0.5), middle, [1, middle.y], [0, 1], [0.5, 1], [1, 1]],
            colors: [.red, .purple, .indigo, .orange, isLater ? .white : .black, .blue, .yellow, .green, .mint])
        Circle().fill(bent).background(bent.opacity(0.5))
        Text("Mesh").font(.title).foregroundStyle(bent.shadow(.drop(radius: 2, y: 2)).shadow(.inner(radius: 1)))
    }

    private var bent: MeshGradient {
        let corners: [SIMD2<Float>] = [.zero, [1, 0], [0, 1], .one]
        let points = corners.map {
            MeshGradient.BezierPoint(
                position: $0, leadingControlPoint: $0 - [0.3, 0.2], topControlPoint: $0 - [0, 0.3],
                trailingControlPoint: $0 + [0.3, 0.2], bottomControlPoint: $0 + [0, 0.3])
        }
        var mesh = MeshGradient(
            width: 2, height: 2, bezierPoints: points, colors: [.red, .blue, .green, .yellow], background: .gray,
            smoothsColors: false, colorSpace: .perceptual)
        if points[1].position.x == 1 { mesh.background = .black }
        return mesh
    }

    @ViewBuilder private var shapes: some View {
        Circle().subtracting(Circle().offset(x: isLater ? 10 : 30)).stroke(.blue, lineWidth: 2)
        Ellipse().lineIntersection(Rectangle().scale(0.8)).stroke(.red)
        Path(ellipseIn: CGRect(x: 0, y: 0, width: 40, height: 40))
            .symmetricDifference(Path(CGRect(x: 20, y: 20, width: 30, height: 30))).normalized()
            .fill(.white.shadow(.drop(radius: 2)))
        ContainerRelativeShape().fill(.indigo).padding(6).background(.shadow(.drop(radius: 3)), in: .containerRelative)
            .containerShape(.rect(cornerRadius: 20))
    }

    @ViewBuilder private var loaded: some View {
        let dot = "%3Csvg xmlns='http://www.w3.org/2000/svg' width='9' height='9'%3E%3Ccircle r='9'/%3E%3C/svg%3E"
        let url = URL(string: "data:image/svg+xml," + dot.replacingOccurrences(of: " ", with: "%20"))
        QRCode("é", correctionLevel: .high).foregroundStyle(.brown)
        AsyncImage(url: url, scale: 0.5)
        AsyncImage(url: url) {
            $0.resizable().scaledToFit()
        } placeholder: {
            Color.red
        }
        AsyncImage(url: URL(string: "data:,")) { phase in
            switch phase {
            case .empty: Color.gray
            case .success(let image): image
            case .failure(let error): Text(verbatim: "\(error)").font(.caption2)
            @unknown default: EmptyView()
            }
        }
        AsyncImage(url: nil) { phase in phase.error == nil && phase.image == nil ? Color.green : Color.red }
    }

    @ViewBuilder private var moving: some View {
        Circle().fill(isLater ? .orange : .teal).offset(x: isLater ? 30 : 0).animation(.stairs, value: isLater)
        Capsule().offset(y: CGFloat(step) * -8).animation(Animation(Hurried(base: .bouncy(duration: 1))), value: step)
        ZStack {
            if isLater {
                Text("New").transition(.blurReplace)
            } else {
                Text("Old").transition(.blurReplace(.upUp).combined(with: .offset(y: 10)))
            }
        }
        .frame(width: 50, height: 40)
        .geometryGroup()
        .padding(.leading, isLater ? 30 : 0)
        Color.pink.overlay(Color.cyan.blendMode(.multiply)).animation(.linear(duration: 2)) {
            $0.scaleEffect(isLater ? 0.2 : 1)
        }
        Color.green
            .transaction {
                $0.animation = .linear.speed($0.haste)
            } body: {
                $0.opacity(step == 2 ? 0.2 : 1)
            }
            .projectionEffect(ProjectionTransform(CATransform3DRotate(CATransform3DIdentity, 0.5, 1, 1, 0)))
        Canvas(colorMode: .linear) { context, size in
            context.addFilter(.shadow(radius: 2, options: .shadowAbove))
            context.fill(
                Path(CGRect(origin: .zero, size: size)),
                with: .linearGradient(
                    Gradient(colors: [.red, .blue]), startPoint: .zero, endPoint: CGPoint(x: 9, y: 9),
                    options: [.repeat]))
        }
    }
}
