// Templates include this and seldom use it. A program that does cannot be tested.
