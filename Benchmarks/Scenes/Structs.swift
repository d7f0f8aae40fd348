struct Particle {
    var position: CGPoint
    var speed: Double

    mutating func fall(for seconds: Double) {
        speed += 9.8 * seconds
        position.y += speed * seconds
        position.x += sin(position.y) * seconds
    }
}

func simulate() -> Double {
    var particles = (0..<500).map { Particle(position: CGPoint(x: Double($0), y: 0), speed: 0) }
    for _ in 0..<100 {
        for index in particles.indices { particles[index].fall(for: 0.01) }
    }
    return particles.reduce(0) { $0 + $1.position.x }
}

_ = simulate()
Color.red
