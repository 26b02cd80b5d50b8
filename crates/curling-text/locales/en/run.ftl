run-test = test { $number } of { $count }: { $name }
run-shrinking = shrinking test { $number }: { $name }
run-diagnosing = looking for the mistake
