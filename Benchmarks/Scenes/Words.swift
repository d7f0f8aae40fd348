func commonest() -> String {
    var counts: [String: Int] = [:]
    for number in 0..<60_000 {
        let word = "w\(number * number % 1009)"
        counts[word.uppercased(), default: 0] += word.count
    }
    return counts.sorted { $0.value == $1.value ? $0.key < $1.key : $0.value > $1.value }[0].key
}

_ = commonest()
Color.red
