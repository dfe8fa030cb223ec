% The rules for clues. They too are the same for every puzzle. K numbers a constraint.

% distinct(K): no two of its cells, cell(K,R,C), hold the same value.
:- distinct(K), index(V), 2 { holds(R,C,V) : cell(K,R,C) }.

% set(K,S,V): its cells hold exactly the values V of one of the sets S.
1 { takes(K,S) : set(K,S,_) } 1 :- has_sets(K).
uses(K,V) :- takes(K,S), set(K,S,V).
:- has_sets(K), cell(K,R,C), holds(R,C,V), not uses(K,V).
:- uses(K,V), not holds(R,C,V) : cell(K,R,C).

% total(K,T): its terms, term(K,R,C,W), each a cell times W, add up to T. A cell counts W for each
% value that it reaches, so that a bound on the cell is a bound on the sum.
:- total(K,T), not T = #sum { W,R,C,V : term(K,R,C,W), reaches(R,C,V) }.
reaches(R,C,V) :- term(_,R,C,_), holds(R,C,V).
reaches(R,C,V-1) :- reaches(R,C,V), V > 1.
below(R,C,V+1) :- term(_,R,C,_), holds(R,C,V).
below(R,C,V+1) :- below(R,C,V), index(V).
:- term(_,R,C,_), index(V), not reaches(R,C,V), not below(R,C,V).
:- reaches(R,C,V), below(R,C,V).

% pair(K,R,C,R2,C2): the two cells hold values V and W for which allows(K,V,W).
:- pair(K,R,C,R2,C2), holds(R,C,V), not holds(R2,C2,W) : allows(K,V,W).
:- pair(K,R,C,R2,C2), holds(R2,C2,W), not holds(R,C,V) : allows(K,V,W).

% reads(K,I,R,C): step I of an automaton reads that cell. It starts in state 0, and must always have a
% move(K,I,S,V,T) from its state S on the value V. Every move of the last step accepts.
state(K,0,0) :- reads(K,0,_,_).
state(K,I+1,T) :- state(K,I,S), reads(K,I,R,C), holds(R,C,V), move(K,I,S,V,T).
:- state(K,I,S), reads(K,I,R,C), holds(R,C,V), not move(K,I,S,V,_).
:- reads(K,I,_,_), not state(K,I+1,_).

#defined distinct/1. #defined cell/3. #defined has_sets/1. #defined set/3. #defined total/2.
#defined term/4. #defined pair/5. #defined allows/3. #defined reads/4. #defined move/5.
