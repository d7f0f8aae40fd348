func primes(below limit: Int) -> [Int] {
    var isPrime = Array(repeating: true, count: limit)
    for number in 2..<limit where isPrime[number] {
        var multiple = number * number
        while multiple < limit {
            isPrime[multiple] = false
            multiple += number
        }
    }
    return (2..<limit).filter { isPrime[$0] }
}

_ = primes(below: 150_000).map { $0 % 10 }.reduce(0, +)
Color.red
