var inside = 0
for row in 0..<60 {
    for column in 0..<80 {
        let real = Double(column) / 30 - 2
        let imaginary = Double(row) / 30 - 1
        var x = 0.0
        var y = 0.0
        var turns = 0
        while turns < 100 && x * x + y * y < 4 {
            let next = x * x - y * y + real
            y = 2 * x * y + imaginary
            x = next
            turns += 1
        }
        if turns == 100 { inside += 1 }
    }
}
_ = inside
Color.red
