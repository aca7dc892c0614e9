/** The lesson's exercises. A test works out each `answer` from the shipped model. */

export interface Exercise {
  question: string;
  choices: string[];
  answer: string;
  why: string;
  /** Shown after a wrong choice. */
  hint: string;
}

export const EXERCISES = {
  static: {
    question:
      "Rewrite the two sentences as you like, keeping “bank” in both. How low can you make the score?",
    choices: ["Down to 0", "To about 0.5", "It stays at 1.00"],
    answer: "It stays at 1.00",
    why: "The model looks the word up, and does not read the sentence. A vector’s cosine with itself is 1.",
    hint: "Try it: make one sentence about fishing and the other about loans.",
  },
  alpha: {
    question: "Press Finish, then drag alpha up to 5. What happens to the largest topic’s share?",
    choices: ["It rises above 90%", "It hardly changes", "It falls below 10%"],
    answer: "It falls below 10%",
    why: "Alpha is added to every topic’s count. Beside 5 for each topic, a sentence’s few words count for little.",
    hint: "Watch the right-hand end of “The estimate settling” as you drag.",
  },
  draw: {
    question:
      "In “river bank”, suppose that “river” has the topic nature. With alpha 0.1, what is the chance that “bank” draws nature too?",
    choices: ["0.20", "0.33", "0.85", "1.00"],
    answer: "0.85",
    why: "Nature: 0.2 × (1 + 0.1) = 0.22. Money: 0.4 × (0 + 0.1) = 0.04. Sport: 0. So 0.22 ÷ 0.26 = 0.85.",
    hint: "For each topic, multiply p(bank | topic) by (count + alpha). Then divide nature’s product by the sum of all three.",
  },
  mix: {
    question:
      "“The river bank” comes out at about 0.8 nature, 0.1 money and 0.1 sport. What is the vector of “bank” there?",
    choices: ["(2.5, 0.5)", "(3.0, 0.0)", "(1.0, 2.0)", "(0.5, 2.5)"],
    answer: "(2.5, 0.5)",
    why: "0.8 × (3, 0) + 0.1 × (0, 3) + 0.1 × (1, 2) = (2.5, 0.5). The widget below uses the unrounded weights.",
    hint: "Multiply each topic’s vector by that topic’s weight, and add the three.",
  },
  passage: {
    question: "Which passage brings “bank” closest to “shore”?",
    choices: ["No passage", "A river passage", "A money passage"],
    answer: "A river passage",
    why: "The sentence alone cannot tell which bank is meant. The passage moves the topic weights, and they move the vector.",
    hint: "Press each of the three buttons above the widget, and compare the scores.",
  },
  lowest: {
    question: "Predict first, then check. Which of the four pairs scores lowest?",
    choices: ["Homonymy: bank", "Polysemy: school", "Topic only: horse", "Control: oxygen"],
    answer: "Homonymy: bank",
    why: "Unrelated meanings belong to different topics, so their vectors are far apart.",
    hint: "Press each of the four buttons above the widget, and note the scores.",
  },
  horse: {
    question:
      "“Horse” means the same animal on the farm and in battle. How does it score beside the control?",
    choices: ["Lower than the control", "The same, 1.00", "Higher than the control"],
    answer: "Lower than the control",
    why: "The model sees a change of topic and the score drops. So a score under 1 does not prove two meanings: compare it with a control.",
    hint: "Compare the third button’s score with the fourth’s.",
  },
  antonyms: {
    question:
      "“Rise” means much the same as “increase” here, and “decrease” the opposite. Which pair scores higher?",
    choices: ["Antonyms", "Synonyms"],
    answer: "Antonyms",
    why: "“Increase” and “decrease” fit the very same sentences. That is all that the cosine measures.",
    hint: "Press “Antonyms”, then “Synonyms”, and compare the scores.",
  },
  order: {
    question: "Swap the dog and the man, and the story changes. What happens to the score?",
    choices: ["It turns negative", "It falls to about 0.5", "It stays above 0.9"],
    answer: "It stays above 0.9",
    why: "A sum is the same in any order. Who bit whom is lost before the cosine is taken.",
    hint: "Press “Word order”.",
  },
  negation: {
    question: "Adding “not” reverses the advice about the medicine. What is the score?",
    choices: ["Below 0", "Between 0 and 0.8", "Above 0.8"],
    answer: "Above 0.8",
    why: "“Not” is one common word with a small weight. Nothing in a sum lets it reverse its neighbour.",
    hint: "Press “Negation”. Under “More”, see how little “not” contributes.",
  },
  pizza: {
    question: "Which method gets both pairs right?",
    choices: ["One vector", "Topics", "Meanings"],
    answer: "Meanings",
    why: "“Pizza” has one meaning in the dictionary, so the subject cannot move it far. “Bank” has several, and each sentence points to another.",
    hint: "Choose a pair, then press the three numbered buttons. Do the same for the other pair.",
  },
  trap: {
    question: "In “A trap”, the second bank is the kind that keeps money. Which method sees that?",
    choices: ["Topics", "Meanings", "None of them"],
    answer: "None of them",
    why: "“River” is a strong clue, and here it is the wrong one. Both topics and meanings follow it.",
    hint: "Press “A trap”, then each of the three numbered buttons.",
  },
  network: {
    question: "Addition gives the dog and the man 1.00. What does the LSTM give them?",
    choices: ["1.00 as well", "Less than 1.00, but above 0", "−1, as they are opposites"],
    answer: "Less than 1.00, but above 0",
    why: "Its memory after “the dog” is not its memory after “the man”, so the two vectors differ. It was trained to notice when words change places, but not to know what the change means.",
    hint: "Press “LSTM” above the widget.",
  },
  clusters: {
    question:
      "Press the four buttons. To which pair do the clustered senses give the lowest score?",
    choices: ["Homonymy: bank", "Polysemy: school", "Topic only: horse", "Control: oxygen"],
    answer: "Homonymy: bank",
    why: "Both methods judge a word by the words around it, and unrelated meanings share the fewest.",
    hint: "Read the score under “Clustered senses” for each pair.",
  },
} satisfies Record<string, Exercise>;
